"""Whether anything slows down as a site grows: 100,000 players and a million games, against a tenth of that.

python -m benchmarks.scale
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import httpx

from benchmarks.games import whole_game
from benchmarks.loading import (
    Request,
    Server,
    machine,
    player_headers,
    scratch_database,
    serving,
    stored_moves,
)
from benchmarks.population import played_day, populate, unplayed_day
from crumble.archive.shipped import shipped_board
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.desk import Editor

SIZES = (10_000, 100_000)
VISITS = 200


def visit(player: int) -> Iterator[tuple[str, Request]]:
    """A returning player's whole game and the pages after it, then an admin's look at the figures."""
    day = unplayed_day(player)
    for step in whole_game(shipped_board(day), Random(player)):
        yield "move", ("POST", f"/api/games/{day}/{step.action}", step.body)
    yield "result", ("GET", f"/api/games/{played_day(player)}/result", None)
    yield "stats", ("GET", "/stats", None)
    yield "archive", ("GET", "/archive", None)
    yield "admin's day", ("GET", f"/admin/days/{day}", None)
    yield "admin's figures", ("GET", "/admin/figures", None)


class Timer:
    """Uses the standard library's client, which adds least to the times."""

    def __init__(self, site: Server) -> None:
        with httpx.Client(base_url=site.address, follow_redirects=True) as client:
            Editor(client)
            self._admin = {
                "Cookie": "; ".join(
                    f"{name}={value}"
                    for name, value in client.cookies.items()
                    if not name.startswith(PLAYER_COOKIE)
                )
            }
        self._connection = HTTPConnection(site.address.removeprefix("http://"), timeout=60)
        self.milliseconds: dict[str, list[float]] = defaultdict(list)

    def time_visit(self, player: int) -> None:
        for name, (method, path, body) in visit(player):
            headers = player_headers(player) | {"Content-Type": "application/json"}
            headers |= self._admin if path.startswith("/admin") else {}
            began = perf_counter()
            self._connection.request(method, path, json.dumps(body).encode() if body else None, headers)
            with self._connection.getresponse() as reply:
                reply.read()
            self.milliseconds[name].append(1000 * (perf_counter() - began))
            assert reply.status == 200, f"{path} gave {reply.status}"

    def close(self) -> None:
        self._connection.close()


def main() -> None:
    print(machine())
    with ExitStack() as stack:
        urls = [stack.enter_context(scratch_database()) for _ in SIZES]
        for url, players in zip(urls, SIZES, strict=True):
            populate(url, players)
            megabytes = Path(url.removeprefix("sqlite:///")).stat().st_size / 1e6
            print(f"{10 * players:,} games of {stored_moves(url):,} moves: {megabytes:.0f} MB")
        small, large = (
            stack.enter_context(closing(Timer(stack.enter_context(serving(url, "future"))))) for url in urls
        )
        visitors = [Random(1).sample(range(1, players + 1), VISITS) for players in SIZES]
        for few, many in zip(*visitors, strict=True):  # in turns, so that both meet the same noise
            small.time_visit(few)
            large.time_visit(many)
    for name in small.milliseconds:
        before, after = median(small.milliseconds[name]), median(large.milliseconds[name])
        print(f"{name:16} {before:6.2f} ms  {after:6.2f} ms  {after / before:.2f} times as long")


if __name__ == "__main__":
    main()
