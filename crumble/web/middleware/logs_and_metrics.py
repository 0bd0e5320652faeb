"""Counting, timing and logging requests.

A request is known by its route's pattern, never by its address, which may hold a code or a set-up token.
"""

import logging
from http import HTTPMethod
from time import perf_counter

from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crumble.web.metrics import count_request

log = logging.getLogger("crumble.access")

_METHODS = frozenset(HTTPMethod)


def route_of(scope: Scope) -> str:
    if scope["path"].startswith("/static/"):
        return "/static"
    if route := scope.get("route"):
        return str(route.path)
    # FastAPI does not note which of Starlette's plain routes it chose.
    plain = {each.endpoint: each.path for each in scope["app"].routes if type(each) is Route}
    return plain.get(scope["endpoint"], "other") if "endpoint" in scope else "other"


class Observer:
    def __init__(self, app: ASGIApp, access_log: bool, metrics: bool) -> None:
        self.app = app
        self._access_log, self._metrics = access_log, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = perf_counter()

        async def send_and_note(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._note(scope, message["status"], perf_counter() - began)
            await send(message)

        await self.app(scope, receive, send_and_note)

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        method, route = scope["method"] if scope["method"] in _METHODS else "other", route_of(scope)
        if self._metrics:
            count_request(method, route, status, seconds)
        if self._access_log:
            log.info("%s %s %d %.0f ms", method, route, status, 1000 * seconds)
