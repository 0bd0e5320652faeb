"""Refusing writes that another site's page makes a browser send."""

import logging

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from crumble.web.error_replies import error_reply

log = logging.getLogger(__name__)

_READS = frozenset({"GET", "HEAD", "OPTIONS"})


def is_cross_site(headers: dict[bytes, bytes]) -> bool:
    """Browsers say where a write comes from, and no page can alter that. Other clients say nothing."""
    if source := headers.get(b"sec-fetch-site"):
        return source not in (b"same-origin", b"none")
    # Plain HTTP has only Origin. Its scheme is ignored, because a proxy in front of us may end TLS.
    origin = headers.get(b"origin")
    return origin is not None and origin.partition(b"://")[2].lower() != headers.get(b"host", b"?").lower()


class RefuseCrossSiteWrites:
    """The refusal sets no cookie: the request came without the player's, which a new one would replace."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (
            scope["type"] == "http"
            and scope["method"] not in _READS
            and is_cross_site(dict(scope["headers"]))
        ):
            self._warn_of_proxy(Request(scope).headers)
            reply = error_reply(Request(scope), 403, "That came from another site, so nothing was changed.")
            await reply(scope, receive, send)
        else:
            await self.app(scope, receive, send)

    def _warn_of_proxy(self, headers: Headers) -> None:
        """Where only Origin and Host can be compared, a proxy that changes Host gets every move refused."""
        if self._warned or "sec-fetch-site" in headers or "://" not in headers["origin"]:
            return
        self._warned = True
        log.warning(
            "A write was refused as cross-site: it came from %.100r, but its Host was %.100r. If the first "
            "is this site, your proxy is changing Host, and nobody can play. Make it pass Host on unchanged "
            "(nginx: proxy_set_header Host $http_host; Apache: ProxyPreserveHost On).",
            headers["origin"],
            headers.get("host"),
        )
