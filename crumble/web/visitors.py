"""Who sent a request, and in which time zone: the player's cookies and the `Time-Zone` header.

A browser sometimes leaves its cookies off a request, which then looks like a new player's. When a later one
brings several tokens, one is kept and the others are strays: their games join its games, and their cookies
are removed.
"""

import re
from datetime import date

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.errors import NotFound, Refusal, Unavailable
from crumble.services import earlier_games, pairing
from crumble.services.earlier_games import Found
from crumble.services.site import Site, Visitor
from crumble.services.tokens import digest, new_token
from crumble.settings import find_zone
from crumble.web.cookies import ZONE_COOKIE, Cookies, cookies_of, new_token_name

# Each stray costs a transaction. Any beyond these keep their cookies, and wait for the next request.
STRAYS_AT_ONCE = 20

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


class AnswerNeeded(Exception):
    """The player must first say whether the games of an earlier cookie are theirs."""


def visitor_of(request: HTTPConnection) -> Visitor:
    """Who is asking. The reply to any request that calls this sets or renews their cookies."""
    arrival: _Arrival = request.scope["crumble.arrival"]
    if arrival.outage:
        raise arrival.outage
    if arrival.visitor:
        return arrival.visitor

    # A browser cannot add a header when it loads a page, so pages go by the zone it last sent.
    cookies = cookies_of(request)
    zone, last_zone = find_zone(request.headers.get("time-zone")), cookies.get(ZONE_COOKIE)
    if zone and zone.key != last_zone:
        cookies.set(ZONE_COOKIE, zone.key)
    if "time-zone" not in request.headers and not request.scope["path"].startswith("/api/"):
        zone = find_zone(last_zone)

    device = arrival.renew_device()
    if arrival.earlier.is_undecided:
        device = _device_meanwhile(request, arrival.earlier)
    arrival.visitor = Visitor(device, zone or site_of(request).settings.zone)
    return arrival.visitor


def require_cookie(request: HTTPConnection) -> None:
    """Refuse what would mislead if it were done for a new player. The refusal sets no cookie."""
    if not cookies_of(request).tokens and not earlier_games_of(request).offers:
        raise Refusal(
            "No cookie came with that, so we cannot tell whose data it is. Nothing was erased or downloaded. "
            "Use the browser that you play in, or enter a link code or recovery code here first."
        )


def earlier_games_of(request: HTTPConnection) -> Found:
    arrival: _Arrival = request.scope["crumble.arrival"]
    if arrival.outage:
        raise arrival.outage
    return arrival.earlier


def _device_meanwhile(request: HTTPConnection, earlier: Found) -> str:
    """The device to read as, until an earlier cookie's games are handed over. Nothing may be stored."""
    likeliest = earlier.offers[0]
    is_write = request.scope["method"] != "GET"
    if is_write and not cookies_of(request).tokens:
        detail = "Your cookie is being renewed. Nothing was charged: try again."
        raise HTTPException(503, detail, {"Retry-After": "0"})
    # Sec-Fetch-Dest would not do: a page that the service worker fetches may look like a script's request.
    if is_write or (likeliest.are_shared and "text/html" in request.headers.get("accept", "")):
        raise AnswerNeeded
    return likeliest.device


def day_from(text: str) -> date:
    """The day in an address."""
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise NotFound("That is not a date. Dates look like 2026-03-14.")


class VisitorCookies:
    """Makes one player of a browser's tokens before a request is answered, and adds cookies to any reply."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._noted_https = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        cookies = cookies_of(request)
        arrival = scope["crumble.arrival"] = _Arrival(cookies)
        try:
            if cookies.on_https and not self._noted_https:
                await earlier_games.note_https(site_of(request))
                self._noted_https = True
            await arrival.join_tokens(site_of(request))
        except Unavailable as outage:
            # Only a route that asks for the visitor need fail, and there the error gets its usual reply.
            arrival.outage = outage

        async def send_with_cookies(message: Message) -> None:
            if message["type"] == "http.response.start" and (headers := cookies.reply_headers()):
                message["headers"] = [*message["headers"], *headers, (b"cache-control", b"private, no-store")]
            await send(message)

        await self.app(scope, receive, send_with_cookies)


class _Arrival:
    """What is known of one request's sender."""

    def __init__(self, cookies: Cookies) -> None:
        self.visitor: Visitor | None = None
        self.outage: Unavailable | None = None
        self.earlier = Found()
        self._cookies = cookies
        self._tokens = cookies.tokens[: 1 + STRAYS_AT_ONCE]

    async def join_tokens(self, site: Site) -> None:
        own = [digest(each.value) for each in self._tokens]
        if earlier := [digest(each.value) for each in self._cookies.earlier_tokens]:
            self.earlier = await earlier_games.hand_over_unshared(site, own, earlier)
        if self.earlier.is_undecided:
            del self._tokens[1:]  # Joining strays makes a player, which would count as an answer.
        elif len(own) > 1:
            await pairing.join_strays(site, own[0], own[1:])

    def renew_device(self) -> str:
        """The hash of the browser's own token, which is a new one if it sent none."""
        if not self._tokens:
            # No other cookie is touched, because the browser may have some that it did not send.
            self._cookies.set(new_token_name(), token := new_token())
            return digest(token)
        kept, *strays = self._tokens
        self._cookies.renew(kept)
        spent = [each for each in self._cookies.earlier_tokens if digest(each.value) in self.earlier.spent]
        for cookie in [*strays, *spent]:
            self._cookies.remove(cookie)
        return digest(kept.value)
