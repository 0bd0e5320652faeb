"""Believing X-Forwarded-For and X-Forwarded-Proto, from the configured proxies alone."""

import logging
from typing import Any, cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

log = logging.getLogger(__name__)


def behind_proxies(app: ASGIApp, trusted: str) -> ASGIApp:
    if not trusted:
        return _NoProxy(app)
    return cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), trusted))


class _NoProxy:
    """Says once if there seems to be a proxy after all, since every player then shares its address."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._warned and scope.get("client") and b"x-forwarded-for" in dict(scope["headers"]):
            self._warned = True
            log.warning(
                "Forwarded headers from %s were ignored. If that is your proxy, "
                "put its address in CRUMBLE_TRUSTED_PROXIES.",
                scope["client"][0],
            )
        await self.app(scope, receive, send)
