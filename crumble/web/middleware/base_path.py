"""Serving the site under a path, so that the rest of the server can act as if it were at the root.

The base path comes off each request, and goes onto each redirect.
"""

from urllib.parse import urlsplit, urlunsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.web.addresses import Addresses

# No route has this path, so a request from outside the base path gets the usual 404 page.
_NOWHERE = "/nowhere"
# A container's or a balancer's checks know nothing of the base path.
_ALSO_AT_THE_ROOT = ("/healthz", "/readyz")


class UnderBasePath:
    def __init__(self, app: ASGIApp, base_path: str) -> None:
        self.app = app
        self._addresses = Addresses(base_path)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_base(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [self._with_base(name, value) for name, value in message["headers"]]
            await send(message)

        inside = {**scope, "path": self._without_base(scope["path"])}
        await self.app(inside, receive, send_with_base)

    def _without_base(self, address: str) -> str:
        """The base path itself becomes empty, which the router redirects to `/`."""
        base = self._addresses.base
        if f"{address}/".startswith(f"{base}/"):
            return address.removeprefix(base)
        return address if address in _ALSO_AT_THE_ROOT else _NOWHERE

    def _with_base(self, name: bytes, value: bytes) -> tuple[bytes, bytes]:
        if name == b"location":
            return name, self._redirect(value.decode()).encode()
        return name, value

    def _redirect(self, location: str) -> str:
        """Every redirect leads to a page of this site, so the scheme and host can be left out."""
        to = urlsplit(location)
        return urlunsplit(("", "", self._addresses.of(to.path), to.query, to.fragment))
