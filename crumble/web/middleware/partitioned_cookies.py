"""Keeping a reader's cookies inside another site's frame, where a browser takes only partitioned ones.

Such a cookie is kept apart for each site that frames us. Ours have a suffix on their names, which the rest
of the server never sees. A script's request does not say whether it comes from a frame, so one that may do
is given both kinds, and the browser keeps what it allows. Once the usual kind comes back, it alone counts.
"""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.web.cookie_names import is_visitors, names_a_player, visitors_cookies, with_cookies

SUFFIX = ".framed"
_IN_USE = "crumble.partitioned"


def came_with_partitioned_cookies(request: HTTPConnection) -> bool:
    return bool(request.scope.get(_IN_USE))


class PartitionedCookies:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _may_be_in_another_site(request := HTTPConnection(scope)):
            await self.app(scope, receive, send)
            return

        async def send_with_both_kinds(message: Message) -> None:
            if message["type"] == "http.response.start":
                usual = [value.decode() for name, value in message["headers"] if name == b"set-cookie"]
                copies = [_partitioned(each) for each in usual if is_visitors(each.partition("=")[0])]
                message["headers"] = [*message["headers"], *((b"set-cookie", each) for each in copies)]
            await send(message)

        renamed = {name.removesuffix(SUFFIX): value for name, value in request.cookies.items()}
        own = visitors_cookies(renamed)
        inside = with_cookies(scope, request.cookies | own) | {_IN_USE: names_a_player(own)}
        await self.app(inside, receive, send_with_both_kinds)


def _may_be_in_another_site(request: HTTPConnection) -> bool:
    """A program sends no Sec-Fetch-Dest. Nor does a browser on plain HTTP, which cannot partition."""
    is_whole_page = request.headers.get("sec-fetch-dest", "document") == "document"
    return not is_whole_page and not names_a_player(visitors_cookies(request.cookies))


def _partitioned(cookie: str) -> bytes:
    kept = [part for part in cookie.split("; ") if not part.startswith(("SameSite=", "Secure"))]
    return "; ".join([*kept, "SameSite=None", "Secure", "Partitioned"]).replace("=", f"{SUFFIX}=", 1).encode()
