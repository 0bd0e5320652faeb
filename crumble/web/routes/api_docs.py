"""The API's documentation, served from here so that it works offline and asks nothing of a third party."""

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from crumble.web.rendering import page

router = APIRouter(include_in_schema=False)
swagger_files = StaticFiles(packages=[("fastapi_swagger", "resources")])


@router.get("/docs")
async def api_docs(request: Request) -> HTMLResponse:
    return page(request, "api_docs.html")
