"""Reading the owner's choices afresh for each page, so that a change shows at once on every worker."""

import asyncio
from contextlib import suppress

from starlette.types import ASGIApp, Receive, Scope, Send

from crumble.errors import Unavailable
from crumble.services.site import current_choices

WAIT_SECONDS = 1

_NOT_PAGES = ("/api/", "/static/", "/branding/", "/healthz", "/readyz", "/metrics")


class ReadOwnerChoices:
    """While the database is down or slow, a page makes do with the choices that were last read."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not scope["path"].startswith(_NOT_PAGES):
            state = scope["app"].state
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    scope["crumble.choices"] = state.last_choices = await current_choices(state.site)
        await self.app(scope, receive, send)
