"""A morning rush: what a first visit's files cost, 500 new players at once, and a new connection's wait.

python -m benchmarks.rush [--postgres] [--most | --against CHECKOUT]
"""

import asyncio
import resource
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import httpx

from benchmarks.games import Step, whole_game
from benchmarks.loading import Server, load, machine, player_headers, scratch_database, serving, stored_moves
from benchmarks.side_by_side import compare_with
from benchmarks.visits import Connection, first_visits_files
from crumble.archive.shipped import shipped_board, shipped_days

PLAYERS = 500
MOST_WITHIN = 0.1  # how close `--most` comes to the limit
ARRIVAL_SECONDS = 10
DEADLINE_SECONDS = 20
CONNECTIONS_PER_BROWSER = 6

BUSY_CONNECTIONS = 64
BUSY_SECONDS = 4
NEWCOMERS_AT_ONCE = 20

TODAY = shipped_days()[-1]  # as `benchmarks.apps.future` has it
GAME = f"/api/games/{TODAY}"


def report_files(site: Server, files: list[str]) -> None:
    """In the server's processor time, so the number of connections does not matter."""
    players = 50 * len(files)  # with one for each file, they would pass a player's flood limit
    fetching = load(site, [[("GET", path, None)] for path in files], seconds=2, returning=players)
    reading = load(site, [[("GET", "/api/today", None)]], seconds=2, returning=600)
    if fetching.errors or reading.errors:
        sys.exit("Some files or reads failed.")
    seconds = len(files) * fetching.processor_seconds_each
    with httpx.Client(base_url=site.address, headers={"Accept-Encoding": "gzip"}) as client:
        size = sum(client.get(path).num_bytes_downloaded for path in ["/", *files])
    print(
        f"A first visit's {len(files)} files: {1000 * seconds:.1f} ms of processor, "
        f"or {seconds / reading.processor_seconds_each:.1f} reads of /api/today. "
        f"With the page, the icons and the offline page, {size / 1000:.0f} KB"
    )


async def visit(site: Server, number: int, files: list[str], game: list[Step]) -> list[Connection]:
    """A new player's browser, from the page to the result, with no pause for thought."""
    headers = {"X-Forwarded-For": player_headers(number)["X-Forwarded-For"]}
    first = await Connection.open(site.address)
    headers["Cookie"] = (await first.ask("/", headers)).cookies

    waiting = iter(files)

    async def fetch_files(connection: Connection | None) -> Connection:
        connection = connection or await Connection.open(site.address)
        for path in waiting:
            await connection.ask(path, headers)
        return connection

    connections = await asyncio.gather(*map(fetch_files, [first, *[None] * (CONNECTIONS_PER_BROWSER - 1)]))

    headers["Time-Zone"] = "UTC"
    for step in game:
        await first.ask(f"{GAME}/{step.action}", headers, step.body)
    await first.ask(f"/play/{TODAY}?only=result", headers)
    return connections


async def report_rush(site: Server, url: str, files: list[str], players: int) -> bool:
    """Returns whether every player finished in time, with every move stored."""
    rng = Random(1)
    games = [whole_game(shipped_board(TODAY), rng) for _ in range(players)]
    left_open: list[Connection] = []  # as a browser leaves them

    async def arrive(number: int, game: list[Step]) -> None:
        await asyncio.sleep(ARRIVAL_SECONDS * number / players)
        left_open.extend(await visit(site, number, files, game))

    began, processor_before = perf_counter(), site.processor_seconds
    visits = [asyncio.create_task(arrive(number, game)) for number, game in enumerate(games)]
    in_time, _ = await asyncio.wait(visits, timeout=DEADLINE_SECONDS)
    await asyncio.gather(*visits)  # the late ones too, or the cost of a visit would be understated
    seconds, processor = perf_counter() - began, site.processor_seconds - processor_before
    print(
        f"Of {players} arriving in {ARRIVAL_SECONDS} s, {len(in_time)} finished in {DEADLINE_SECONDS} s, "
        f"and all in {seconds:.1f} s. Each took {1000 * processor / players:.1f} ms of processor; "
        f"the worker peaked at {site.megabytes('VmHWM'):.0f} MB, with {len(left_open):,} connections open"
    )
    for connection in left_open:
        connection.close()
    return len(in_time) == players and stored_moves(url) == sum(map(len, games))


async def report_waits(site: Server) -> None:
    """While wrk keeps the server busy, newcomers and open connections take turns to read a game."""

    async def wait_on(connection: Connection | None, number: int) -> float:
        began = perf_counter()
        used = connection or await Connection.open(site.address)
        await used.ask("/api/today", player_headers(number))
        if not connection:
            used.close()
        return perf_counter() - began

    kept = [await Connection.open(site.address) for _ in range(NEWCOMERS_AT_ONCE)]
    reads = [[("GET", "/api/today", None)]]
    busy = asyncio.create_task(asyncio.to_thread(load, site, reads, BUSY_SECONDS, BUSY_CONNECTIONS, 600))
    new_waits: list[float] = []
    open_waits: list[float] = []
    rng = Random(1)
    await asyncio.sleep(0.3)
    while not busy.done():
        for waits, connections in ((new_waits, [None] * len(kept)), (open_waits, kept)):
            await asyncio.sleep(rng.uniform(0, 0.05))  # so as not to fall into step with the server
            waits += await asyncio.gather(*map(wait_on, connections, range(len(kept))))
    new_ms, open_ms = 1000 * median(new_waits), 1000 * median(open_waits)
    print(
        f"Beside {BUSY_CONNECTIONS} busy connections, a new one waits {new_ms:.0f} ms "
        f"and an open one {open_ms:.0f} ms: a ratio of {new_ms / open_ms:.1f}"
    )


@contextmanager
def new_site(postgres: bool) -> Iterator[tuple[Server, str, list[str]]]:
    """Yields the server, its database's URL and a first visit's files."""
    with scratch_database(postgres) as url, serving(url, "future") as site:
        # The server has started already, so it does not inherit this and must see to its own limit.
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        yield site, url, first_visits_files(site.address)


def report_most(postgres: bool) -> None:
    """Doubles the crowd until a new site cannot take it, and then halves the gap."""

    def takes(players: int) -> bool:
        with new_site(postgres) as (site, url, files):
            try:
                return asyncio.run(report_rush(site, url, files, players))
            except (OSError, EOFError, RuntimeError) as error:
                print(f"Of {players}, one failed: {error!r}")
                return False

    taken, too_many = 0, PLAYERS
    while takes(too_many):
        taken, too_many = too_many, 2 * too_many
    while too_many - taken > max(1, MOST_WITHIN * taken):
        players = (taken + too_many) // 2
        taken, too_many = (players, too_many) if takes(players) else (taken, players)
    print(f"One worker takes {taken} players in {ARRIVAL_SECONDS} s, and not {too_many}.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="use a private PostgreSQL, not SQLite")
    parser.add_argument("--most", action="store_true", help="find how many players one worker can take")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare a visit's cost, on SQLite")
    options = parser.parse_args()
    print(machine())
    if options.against:
        return compare_with(options.against)
    if options.most:
        return report_most(options.postgres)
    with new_site(options.postgres) as (site, url, files):
        all_finished = asyncio.run(report_rush(site, url, files, PLAYERS))
        asyncio.run(report_waits(site))
        report_files(site, files)
    sys.exit(not all_finished)


if __name__ == "__main__":
    main()
