"""The p99 of daily moves beside hard computers that play Loose Ends flat out, as a ratio to that without.

python -m benchmarks.busy_computers [--rounds 3] [--seconds 3]
"""

import asyncio
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from statistics import median
from threading import Event
from typing import Any

from benchmarks.loading import Load, Server, machine, player_headers, scratch_database, serving
from benchmarks.serving import daily_games, load_moves
from benchmarks.visits import Connection

TABLES = 8
SEATS = [{"kind": "here"}, *[{"kind": "computer", "strength": "hard"}] * 3]

_hosts = count(1)


async def play_game(connection: Connection, stop: Event) -> int:
    """One person, who plays what is suggested, against three computers. Returns the turns taken."""
    headers = player_headers(next(_hosts))

    async def ask(path: str, sent: dict[str, Any] | None = None) -> Any:
        return (await connection.ask(f"/api/loose-ends/tables{path}", headers, sent)).json()

    table = await ask("", {"seats": SEATS})
    while table["to_move"] is not None and not stop.is_set():
        path, turn = f"/{table['id']}", {"turn": table["turn"]}
        if table["seats"][table["to_move"]]["computer"]:
            table = await ask(f"{path}/computer-move", turn)
        elif move := (await ask(f"{path}/suggestion?turn={table['turn']}"))["move"]:
            table = await ask(f"{path}/place", turn | move)
        else:
            table = await ask(f"{path}/pass", turn)
    return int(table["turn"])


async def play_tables(site: Server, stop: Event) -> int:
    """Game after game at every table, with no pauses. Returns the turns taken."""

    async def keep_playing() -> int:
        turns = 0
        with closing(await Connection.open(site.address)) as connection:
            while not stop.is_set():
                turns += await play_game(connection, stop)
        return turns

    return sum(await asyncio.gather(*(keep_playing() for _ in range(TABLES))))


@contextmanager
def computers_playing(site: Server, turns: list[int]) -> Iterator[None]:
    """Afterwards, adds the number of turns that were taken to `turns`."""
    stop = Event()
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(asyncio.run, play_tables(site, stop))
        try:
            stop.wait(1)  # until the games are under way
            yield
        finally:
            stop.set()
    turns.append(playing.result())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 11), default=3)
    parser.add_argument("--seconds", type=int, choices=range(1, 11), default=3)
    options = parser.parse_args()
    print(machine())
    games = daily_games()
    errors = 0
    with scratch_database() as url, serving(url) as site:
        with computers_playing(site, []):
            pass  # the word list loads once, and is no part of the measure
        for connections in (1, 32):
            alone: list[Load] = []
            beside: list[Load] = []
            turns: list[int] = []
            for _ in range(options.rounds):
                alone.append(load_moves(site, url, games, options.seconds, connections))
                with computers_playing(site, turns):
                    beside.append(load_moves(site, url, games, options.seconds, connections))
            ratios = [busy.p99_ms / idle.p99_ms for idle, busy in zip(alone, beside, strict=True)]
            errors += sum(each.errors for each in alone + beside)
            print(
                f"{connections:2} at a time: p99 {median(each.p99_ms for each in alone):.1f} ms alone and "
                f"{median(each.p99_ms for each in beside):.1f} ms beside {TABLES} tables; "
                f"ratio {median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f}). "
                f"The tables took {median(turns):.0f} turns a round"
            )
    sys.exit(errors > 0)


if __name__ == "__main__":
    main()
