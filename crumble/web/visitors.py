"""Who sent a request, and in which time zone: the player's cookie and the `Time-Zone` header."""

import re
from datetime import date

from starlette.requests import HTTPConnection, cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.errors import NotFound
from crumble.services.site import Site, Visitor
from crumble.services.tokens import digest, is_token, new_token
from crumble.settings import find_zone

PLAYER_COOKIE = "crumble_player"
ZONE_COOKIE = "crumble_zone"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the most that Chromium allows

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
    """Who is asking. The reply to any request that calls this sets or renews their cookie."""
    if known := request.scope.get("crumble.visitor"):
        return known  # type: ignore[no-any-return]
    cookies = cookie_parser(request.headers.get("cookie", ""))
    token = cookies.get(PLAYER_COOKIE, "")
    if not is_token(token):
        token = new_token()
    renewed = request.scope["crumble.cookies"]
    renewed[PLAYER_COOKIE] = token

    # A browser cannot add a header when it loads a page, so pages go by the zone it last sent.
    zone = find_zone(request.headers.get("time-zone"))
    if zone and zone.key != cookies.get(ZONE_COOKIE):
        renewed[ZONE_COOKIE] = zone.key
    if "time-zone" not in request.headers and not request.scope["path"].startswith("/api/"):
        zone = find_zone(cookies.get(ZONE_COOKIE))

    visitor = request.scope["crumble.visitor"] = Visitor(
        digest(token), zone or site_of(request).settings.zone
    )
    return visitor


def day_from(text: str) -> date:
    """The day in an address."""
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise NotFound("That is not a date. Dates look like 2026-03-14.")


class VisitorCookies:
    """Adds the cookies that `visitor_of` asked for to a reply of any status, and keeps it private."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        cookies: dict[str, str] = {}
        scope["crumble.cookies"] = cookies

        async def send_with_cookies(message: Message) -> None:
            if cookies and message["type"] == "http.response.start":
                flags = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                if scope["scheme"] == "https":
                    flags += "; Secure"
                message["headers"] = [
                    *message["headers"],
                    *(
                        (b"set-cookie", f"{name}={value}; {flags}".encode())
                        for name, value in cookies.items()
                    ),
                    (b"cache-control", b"private, no-store"),
                ]
            await send(message)

        await self.app(scope, receive, send_with_cookies)
