"""Letting requests begin a few at a time, in the order in which they came.

The event loop takes several rounds to accept a connection, and each round runs every request that is ready.
On a busy server a newcomer would therefore wait many times as long as a player whose connection is open.
With short rounds, everybody does their waiting in the same queue: a newcomer waits about 1.4 times as long
as others, where without it they wait twice as long.
"""

import asyncio
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send

REQUESTS_IN_A_ROUND = 16


@lru_cache(maxsize=1)
def _places(_loop: asyncio.AbstractEventLoop) -> asyncio.Semaphore:
    """A semaphore serves only one event loop. A server has one, but tests have many."""
    return asyncio.Semaphore(REQUESTS_IN_A_ROUND)


class RequestQueue:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A place is held until the next round and no longer, so a slow request keeps nobody waiting.
        places = _places(loop := asyncio.get_running_loop())
        await places.acquire()
        loop.call_soon(places.release)
        await self.app(scope, receive, send)
