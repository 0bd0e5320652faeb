"""Putting the site together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from crumble.clock import Clock, system_clock
from crumble.services.site import open_site
from crumble.settings import Settings, load_settings
from crumble.web.assets import Assets
from crumble.web.error_replies import add_error_replies
from crumble.web.routes import api_docs, games, health, play_pages
from crumble.web.visitors import VisitorCookies

MAX_BODY_BYTES = 16_000

# Routes are tried in order, so the busiest come first.
ROUTERS = [
    games.router,
    play_pages.router,
    health.router,
    api_docs.router,
]


def create_app(settings: Settings | None = None, clock: Clock = system_clock) -> FastAPI:
    """The site, on a database that is migrated and has the shipped boards."""
    site = open_site(settings or load_settings(), clock)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        site.close()

    app = FastAPI(
        title="Crumble",
        version=version("crumble"),
        description="Any HTTP client with a cookie jar can play. A request with no cookie is a new player.",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        max_body_size=MAX_BODY_BYTES,
    )
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static/swagger", api_docs.swagger_files)
    app.mount("/static", Assets())
    add_error_replies(app)
    app.add_middleware(VisitorCookies)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=6)
    return app
