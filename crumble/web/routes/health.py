"""For monitors and load balancers: whether the server is up, whether it is ready, and its metrics."""

from contextlib import suppress
from secrets import compare_digest

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel

from crumble.errors import Unavailable
from crumble.services.health import check_ready, vitals
from crumble.services.tokens import digest
from crumble.web.error_replies import ErrorReply
from crumble.web.metrics import exposition
from crumble.web.visitors import site_of

router = APIRouter(tags=["Hosting"])


class HealthReply(BaseModel):
    status: str = "ok"


@router.get("/healthz")
async def health() -> HealthReply:
    """200 once the server can serve. It does not ask the database, whose faults a restart would not mend."""
    return HealthReply()


@router.get("/readyz", responses={503: {"model": ErrorReply, "description": "The database is unavailable."}})
async def readiness(request: Request) -> HealthReply:
    """200 while the database can store a move."""
    await check_ready(site_of(request))
    return HealthReply()


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    site = site_of(request)
    if site.settings.metrics_token is None:
        raise HTTPException(404)
    scheme, _, sent = request.headers.get("authorization", "").partition(" ")
    wanted = site.settings.metrics_token.get_secret_value()
    if scheme.lower() != "bearer" or not compare_digest(digest(sent), digest(wanted)):
        raise HTTPException(
            401, "Send CRUMBLE_METRICS_TOKEN as a bearer token.", {"WWW-Authenticate": "Bearer"}
        )
    figures = None
    with suppress(Unavailable):
        figures = await vitals(site)
    return Response(exposition(figures), media_type=CONTENT_TYPE_PLAIN_0_0_4)
