"""Who sent a request, and in which time zone: the player's cookies and the `Time-Zone` header.

A browser sometimes leaves its cookies off a request, which then looks like a new player's. So each token has
a cookie with a name of its own, `crumble_player_…`, which no later token can overwrite. When a request brings
several tokens, one is kept and the others are strays: their games join its games, and their cookies are
removed. The plain `crumble_player` repeats the kept token, for programs that read or set it themselves.
"""

import re
import secrets
from datetime import date
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.errors import NotFound, Unavailable
from crumble.services import linking
from crumble.services.site import Site, Visitor
from crumble.services.tokens import digest, is_token, new_token
from crumble.settings import find_zone

PLAYER_COOKIE = "crumble_player"
ZONE_COOKIE = "crumble_zone"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the most that Chromium allows
# Each stray costs a transaction. Any beyond these keep their cookies, and wait for the next request.
STRAYS_AT_ONCE = 20

_OWN_NAME = re.compile(f"{PLAYER_COOKIE}_[0-9a-f]+")

ZONE_HEADER_DOCS = {
    "parameters": [
        {
            "name": "Time-Zone",
            "in": "header",
            "description": "An IANA zone, such as Europe/London. If absent or unknown, the site's own.",
            "schema": {"type": "string"},
        }
    ]
}


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


def visitor_of(request: HTTPConnection) -> Visitor:
    """Who is asking. The reply to any request that calls this sets or renews their cookies."""
    cookies: _Cookies = request.scope["crumble.cookies"]
    if cookies.outage:
        raise cookies.outage
    if cookies.visitor:
        return cookies.visitor

    # A browser cannot add a header when it loads a page, so pages go by the zone it last sent.
    zone, last_zone = find_zone(request.headers.get("time-zone")), cookies.sent.get(ZONE_COOKIE)
    if zone and zone.key != last_zone:
        cookies.to_set[ZONE_COOKIE] = zone.key
    if "time-zone" not in request.headers and not request.scope["path"].startswith("/api/"):
        zone = find_zone(last_zone)

    cookies.visitor = Visitor(digest(cookies.renew_token()), zone or site_of(request).settings.zone)
    return cookies.visitor


def day_from(text: str) -> date:
    """The day in an address."""
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise NotFound("That is not a date. Dates look like 2026-03-14.")


class VisitorCookies:
    """Joins stray tokens before a request is answered, and adds the visitor's cookies to any reply."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        cookies = scope["crumble.cookies"] = _Cookies(request.cookies)
        await cookies.join_strays(site_of(request))

        async def send_with_cookies(message: Message) -> None:
            if cookies.to_set and message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    *(_set_cookie(scope, name, value) for name, value in cookies.to_set.items()),
                    (b"cache-control", b"private, no-store"),
                ]
            await send(message)

        await self.app(scope, receive, send_with_cookies)


class _NamedToken(NamedTuple):
    name: str
    """That of the token's own cookie."""
    token: str


class _Cookies:
    """The cookies that one request brought, and those that its reply is to set."""

    def __init__(self, sent: dict[str, str]) -> None:
        self.sent = sent
        self.to_set: dict[str, str] = {}
        self.visitor: Visitor | None = None
        self.outage: Unavailable | None = None
        self._tokens = _tokens_in(sent)[: 1 + STRAYS_AT_ONCE]

    async def join_strays(self, site: Site) -> None:
        if len(self._tokens) < 2:
            return
        device, *strays = (digest(each.token) for each in self._tokens)
        try:
            await linking.join_strays(site, device, strays)
        except Unavailable as outage:
            # Only a route that asks for the visitor need fail, and there the error gets its usual reply.
            self.outage = outage

    def renew_token(self) -> str:
        """The visitor's token, which is a new one if they sent none."""
        if not self._tokens:
            # The plain cookie is left alone, because the browser may have one that it did not send.
            token = self.to_set[f"{PLAYER_COOKIE}_{secrets.token_hex(4)}"] = new_token()
            return token
        kept, *strays = self._tokens
        self.to_set |= {stray.name: "" for stray in strays}
        self.to_set |= {kept.name: kept.token, PLAYER_COOKIE: kept.token}
        return kept.token


def _tokens_in(cookies: dict[str, str]) -> list[_NamedToken]:
    """The token in the plain cookie comes first."""
    plain = cookies.get(PLAYER_COOKIE, "")
    named = {name: value for name, value in cookies.items() if _OWN_NAME.fullmatch(name) and is_token(value)}
    if is_token(plain) and plain not in named.values():
        # An older release or a program set it. Its own name is always the same, so that a program which
        # sets another token becomes another player, and does not merge the two.
        named[f"{PLAYER_COOKIE}_0"] = plain
    return sorted(map(_NamedToken._make, named.items()), key=lambda each: each.token != plain)


def _set_cookie(scope: Scope, name: str, value: str) -> tuple[bytes, bytes]:
    """The header for any of a visitor's cookies. An empty value removes one."""
    attributes = f"Max-Age={COOKIE_SECONDS if value else 0}; Path=/; HttpOnly; SameSite=Lax"
    if scope["scheme"] == "https":
        attributes += "; Secure"
    return b"set-cookie", f"{name}={value}; {attributes}".encode()
