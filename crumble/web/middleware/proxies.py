"""What a proxy says of a request: that it came over HTTPS, and from which address.

Anyone is believed about HTTPS, since a false claim changes only the sender's own reply. Only a listed proxy
is believed about the address. Even one on this machine may pass on an X-Forwarded-For that the client wrote.
"""

import logging
from typing import Any, cast

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

log = logging.getLogger(__name__)

_UNLISTED = "crumble.unlisted_proxy"


class BehindProxies:
    def __init__(self, app: ASGIApp, trusted: str) -> None:
        self.app = app
        self._believing = ProxyHeadersMiddleware(cast(Any, app), trusted)
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, headers = self.app, dict(scope.get("headers", ()))
        if headers.get(b"x-forwarded-proto") == b"https":
            scope["scheme"] = "https"
        if b"x-forwarded-for" in headers and scope.get("client"):
            if (sender := scope["client"][0]) in self._believing.trusted_hosts:
                app = cast(ASGIApp, self._believing)
            else:
                scope[_UNLISTED] = sender
                if not self._warned:
                    self._warned = True
                    log.warning(_how_to_list(sender))
        await app(scope, receive, send)


def proxy_faults(request: Request) -> list[str]:
    """What an admin's own request shows to be wrong with the proxy, each with its fix."""
    faults = []
    # Following one of our own links, a browser names the origin at which it really sees the site.
    seen_at = "/".join(request.headers.get("referer", "").split("/")[:3])
    told = f"{request.url.scheme}://{request.url.netloc}"
    if seen_at and request.headers.get("sec-fetch-site") == "same-origin" and not _same(seen_at, told):
        faults.append(
            f"You are at {seen_at}, but your proxy says {told}, which is what QR codes, invitations and "
            "cookies go by. Have it pass Host on unchanged, and send X-Forwarded-Proto."
        )
    # A proxy on this machine mostly serves a small site, which one address's limits have room for.
    if (sender := request.scope.get(_UNLISTED)) and sender not in ("127.0.0.1", "::1"):
        faults.append(_how_to_list(sender))
    return faults


def _same(origin: str, told: str) -> bool:
    """A browser leaves out the usual port, and a proxy may not."""
    return origin.lower() == told.lower().removesuffix(":443" if told.startswith("https") else ":80")


def _how_to_list(sender: str) -> str:
    return (
        f"Everyone who comes through the proxy at {sender} shares one address’s limits on floods and "
        f"guesses. If it is yours, and sets X-Forwarded-For itself, add {sender} to CRUMBLE_TRUSTED_PROXIES."
    )
