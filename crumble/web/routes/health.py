"""Whether the server is up."""

from fastapi import APIRouter
from pydantic import BaseModel

router = APIRouter(tags=["Hosting"])


class HealthReply(BaseModel):
    status: str = "ok"


@router.get("/healthz")
async def health() -> HealthReply:
    """200 once the server can serve."""
    return HealthReply()
