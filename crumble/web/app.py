"""Putting the site together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp

from crumble.clock import Clock, system_clock
from crumble.loose_ends import routes as loose_ends
from crumble.services.background_work import background_work
from crumble.services.site import choices_at_start, open_site
from crumble.settings import Settings, load_settings
from crumble.web.assets import ReadyFiles, SourceFiles
from crumble.web.error_replies import add_error_replies
from crumble.web.middleware.base_path import UnderBasePath
from crumble.web.middleware.compression import Compression
from crumble.web.middleware.cross_site import RefuseCrossSiteWrites
from crumble.web.middleware.head_requests import HeadAsGet
from crumble.web.middleware.logs_and_metrics import Observer
from crumble.web.middleware.owner_choices import ReadOwnerChoices
from crumble.web.middleware.proxies import BehindProxies
from crumble.web.middleware.rate_limits import RateLimits
from crumble.web.middleware.request_queue import RequestQueue
from crumble.web.middleware.security_headers import SecurityHeaders
from crumble.web.middleware.size_limits import SizeLimits
from crumble.web.mounting import ROUTES
from crumble.web.process import reduce_garbage_collection, stop_with_parent, switch_threads_often
from crumble.web.routes import api_docs, devices
from crumble.web.stopping import notice_stop_signals
from crumble.web.visitors import AnswerNeeded, VisitorCookies

MAX_BODY_BYTES = 16_000


class GuardedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        return schema | {"info": schema["info"] | {"title": self.state.last_choices.name}}

    def build_middleware_stack(self) -> ASGIApp:
        """These go round FastAPI's own layers, so that they also cover its 413 and 500 replies."""
        settings: Settings = self.state.site.settings
        app: ASGIApp = SizeLimits(super().build_middleware_stack())
        if settings.rate_limit == "on":
            app = RateLimits(app)
        app = BehindProxies(RefuseCrossSiteWrites(app), settings.trusted_proxies)
        app = RequestQueue(ReadyFiles(app))  # a static file needs none of the layers above
        app = SecurityHeaders(app, settings.embed_in, owns_host=not settings.base_path)
        if settings.access_log == "on" or settings.metrics_token:
            app = Observer(app, access_log=settings.access_log == "on", metrics=bool(settings.metrics_token))
        if settings.base_path:
            app = UnderBasePath(app, settings.base_path)
        return HeadAsGet(app)


def create_app(settings: Settings | None = None, clock: Clock = system_clock) -> FastAPI:
    """The site, on a database that is migrated and has the shipped boards."""
    site = open_site(settings or load_settings(), clock)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        reduce_garbage_collection()
        switch_threads_often()
        stop_with_parent()
        notice_stop_signals(app)
        async with background_work(site):
            yield
        site.close()

    app = GuardedApp(
        title="Crumble",
        version=version("crumble"),
        description="Any HTTP client with a cookie jar can play. A request with no cookie is a new player.",
        servers=[{"url": site.settings.base_path}] if site.settings.base_path else None,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        max_body_size=MAX_BODY_BYTES,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # it would record whole addresses
    )
    app.state.site = site
    app.state.last_choices = choices_at_start(site)
    app.routes.extend(ROUTES.routes)
    app.mount("/static/swagger", api_docs.swagger_files)
    app.mount("/static", SourceFiles())
    add_error_replies(app)
    loose_ends.api.add_error_replies(app)
    app.add_exception_handler(AnswerNeeded, devices.ask_about_earlier_games)
    app.add_middleware(ReadOwnerChoices)
    app.add_middleware(VisitorCookies)
    app.add_middleware(Compression)
    return app
