"""Compressing replies."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

# A game fits in one packet as it is, and these are the busiest routes.
_SMALL = ("/api/games/", "/api/today")


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._compressing = GZipMiddleware(app, minimum_size=1400, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app if scope.get("path", "").startswith(_SMALL) else self._compressing
        await app(scope, receive, send)
