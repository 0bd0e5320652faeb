"""Compressing replies."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

# A game fits in one packet as it is, and these are the busiest routes.
_SMALL = ("/api/games/", "/api/today")
_COMPRESSED_IN_ADVANCE = ("/manifest.webmanifest", "/service-worker.js")


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        # The usual level, 6, takes three times as long, and saves only a tenth of a page's bytes.
        self._compressing = GZipMiddleware(app, minimum_size=1400, compresslevel=3)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        as_it_is = scope.get("path", "").startswith(_SMALL + _COMPRESSED_IN_ADVANCE)
        await (self.app if as_it_is else self._compressing)(scope, receive, send)
