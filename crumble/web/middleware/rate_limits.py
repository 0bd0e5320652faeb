"""Limits on floods, which each process counts for itself.

Guessing has limits that all servers share, in `services.guess_limits`.
"""

import re
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from time import monotonic
from typing import NamedTuple

from cachetools import FIFOCache
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from crumble.web.cookies import cookies_of
from crumble.web.error_replies import error_reply


class Rate(NamedTuple):
    burst: int
    per_second: float


PLAYER_RATE = Rate(burst=1_000, per_second=20)
# Room for 2,000 pupils to play a whole game in the same five minutes.
ADDRESS_RATE = Rate(burst=10_000, per_second=300)
SENDERS_KEPT = 10_000

_UNLIMITED = ("/static/", "/healthz")
# Every open game of Loose Ends polls each second, which a school would otherwise soon feel.
_POLL = re.compile(r"/api/loose-ends/tables/[^/]+/revision")


class Allowances:
    """A token bucket for each sender, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: FIFOCache[object, float] = FIFOCache(SENDERS_KEPT)

    def take(self, sender: object, now: float) -> float:
        """Zero if a request may pass; otherwise the seconds until one may."""
        full_at = max(self._full_at.get(sender, now), now) + 1 / self._rate.per_second
        wait = full_at - now - self._rate.burst / self._rate.per_second
        if wait > 1e-6:
            return wait
        self._full_at[sender] = full_at
        return 0


@lru_cache(maxsize=1024)
def network_of(host: str) -> str:
    """What one subscriber holds: an IPv4 address, or a whole /64 of IPv6."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def network(request: HTTPConnection) -> str:
    return network_of(request.client.host) if request.client else ""


class RateLimits:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._players, self._addresses = Allowances(PLAYER_RATE), Allowances(ADDRESS_RATE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (
            scope["type"] == "http"
            and not scope["path"].startswith(_UNLIMITED)
            and (wait := self._wait(scope))
        ):
            detail = "Too many requests at once. Nothing was charged: wait a moment and try again."
            await error_reply(Request(scope), 429, detail, {"Retry-After": str(ceil(wait))})(
                scope, receive, send
            )
        else:
            await self.app(scope, receive, send)

    def _wait(self, scope: Scope) -> float:
        now = monotonic()
        tokens = cookies_of(Request(scope)).tokens
        # The player's limit comes first, so that one runaway tab does not use up its whole school's.
        if tokens and (wait := self._players.take(tokens[0].value, now)):
            return wait
        if tokens and _POLL.fullmatch(scope["path"]):
            return 0
        return self._addresses.take(scope.get("client") and network_of(scope["client"][0]), now)
