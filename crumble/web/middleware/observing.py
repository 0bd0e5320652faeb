"""Counting, timing and logging requests.

A request is known by its route's pattern, never by its address, which may hold a link code or a set-up token.
"""

import logging
from functools import cache
from http import HTTPMethod
from time import perf_counter

from prometheus_client import Counter, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

log = logging.getLogger("crumble.access")

REQUESTS = Counter("crumble_requests", "Requests answered.", ["method", "route", "status"])
SECONDS = Histogram(
    "crumble_request_seconds",
    "Time taken to answer.",
    ["method", "route"],
    buckets=(0.005, 0.025, 0.05, 0.15, 0.5, 2, 10),
)
_METHODS = frozenset(HTTPMethod)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(method, route, status), SECONDS.labels(method, route)


def _route(scope: Scope) -> str:
    if scope["path"].startswith("/static/"):
        return "/static"
    return getattr(scope.get("route"), "path", "other")


class Observer:
    def __init__(self, app: ASGIApp, access_log: bool) -> None:
        self.app = app
        self._access_log = access_log

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = perf_counter()

        async def send_and_note(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._note(scope, message["status"], perf_counter() - began)
            await send(message)

        await self.app(scope, receive, send_and_note)

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        method, route = scope["method"] if scope["method"] in _METHODS else "other", _route(scope)
        count, timing = _series(method, route, status)
        count.inc()
        timing.observe(seconds)
        if self._access_log or status == 500:
            log.info("%s %s %d %.0f ms", method, route, status, 1000 * seconds)
