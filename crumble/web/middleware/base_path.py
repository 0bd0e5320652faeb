"""Serving the site under a path, so that the rest of the server can act as if it were at the root.

The base path comes off each request, and goes onto each redirect and cookie. A browser also sends us the
cookies of any site above ours, so our own get a suffix on their names, and no others are let in.
"""

import re
from urllib.parse import urlsplit, urlunsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.services.tokens import digest
from crumble.web.addresses import Addresses

# No route has this path, so a request from outside the base path gets the usual 404 page.
_NOWHERE = "/nowhere"
_COOKIE_PATH = re.compile(r"(?<=; Path=)[^;]*")


class UnderBasePath:
    def __init__(self, app: ASGIApp, base_path: str) -> None:
        self.app = app
        self._addresses = Addresses(base_path)
        self._cookie_suffix = f".{digest(base_path)[:8]}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_base(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [self._with_base(name, value) for name, value in message["headers"]]
            await send(message)

        headers = [(name, value) for name, value in scope["headers"] if name != b"cookie"]
        headers.append((b"cookie", self._own_cookies(scope).encode("latin-1")))
        inside = {**scope, "path": self._without_base(scope["path"]), "headers": headers}
        await self.app(inside, receive, send_with_base)

    def _without_base(self, address: str) -> str:
        """The base path itself becomes empty, which the router redirects to `/`."""
        base = self._addresses.base
        if f"{address}/".startswith(f"{base}/"):
            return address.removeprefix(base)
        # A container's health check knows nothing of the base path.
        return address if address == "/healthz" else _NOWHERE

    def _own_cookies(self, scope: Scope) -> str:
        return "; ".join(
            f"{name.removesuffix(self._cookie_suffix)}={value}"
            for name, value in HTTPConnection(scope).cookies.items()
            if name.endswith(self._cookie_suffix)
        )

    def _with_base(self, name: bytes, value: bytes) -> tuple[bytes, bytes]:
        if name == b"location":
            return name, self._redirect(value.decode()).encode()
        if name == b"set-cookie":
            return name, self._cookie(value.decode()).encode()
        return name, value

    def _redirect(self, location: str) -> str:
        """Every redirect leads to a page of this site, so the scheme and host can be left out."""
        to = urlsplit(location)
        return urlunsplit(("", "", self._addresses.of(to.path), to.query, to.fragment))

    def _cookie(self, header: str) -> str:
        name, _, rest = header.partition("=")
        rest = _COOKIE_PATH.sub(lambda path: self._addresses.of(path[0]).rstrip("/"), rest)
        return f"{name}{self._cookie_suffix}={rest}"
