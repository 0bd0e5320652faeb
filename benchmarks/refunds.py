"""How long players' moves wait while an appeal is upheld for 100,000 games, all on the board being played.

python -m benchmarks.refunds [sqlite] [postgresql]
"""

import asyncio
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import count, cycle
from random import Random
from statistics import median
from threading import Event
from time import perf_counter, sleep

import httpx
from sqlalchemy import Connection

from benchmarks.games import whole_game
from benchmarks.loading import machine, player_headers, scratch_database, serving
from benchmarks.population import WAYS_TO_PLAY, store_real_games
from crumble.days.numbering import FIRST_DAY
from crumble.engine.game import Move, Verdict
from crumble.owners import COMMAND_LINE
from crumble.services.recounting import recount
from crumble.services.site import Site, open_site
from crumble.settings import Settings
from crumble.storage import boards
from crumble.storage.desk import refund_steps
from tests.helpers.desk import Editor, log_of, put_admin, read
from tests.helpers.many_games import multiply_games
from tests.helpers.playing import NOISES
from tests.helpers.postgres import private_cluster

GAMES = 100_000
# The hardest case: every game is charged, and for two forms of the word, so the tallies cannot count them.
CHARGED = ("BOWL", "BOWLS")
BOARD = replace(NOISES, decoys=NOISES.decoys.union(CHARGED))
SECONDS_BETWEEN_MOVES = 0.01

_players = count(1)


@contextmanager
def postgres_database() -> Iterator[str]:
    with private_cluster(durable=True) as cluster, cluster.database() as url:
        yield url


def fill(site: Site) -> None:
    put_admin(site)
    shipped = read(site, lambda db: boards.on_day(db, FIRST_DAY))
    published = replace(shipped, board=BOARD)

    def store(db: Connection) -> None:
        boards.revise(db, published)
        store_real_games(db, published, [Move(Verdict.DECOY, word, ()) for word in CHARGED])
        multiply_games(db, GAMES // WAYS_TO_PLAY)
        if db.dialect.name == "postgresql":
            db.exec_driver_sql("ANALYZE")  # as autovacuum would have done while the games were played

    asyncio.run(site.database.write(store))


def time_moves(address: str, stop: Event) -> list[float]:
    """New players play whole games, one after another. Returns each move's wait in milliseconds."""
    scripts = cycle([whole_game(BOARD.forgiving(CHARGED), Random(seed)) for seed in range(10)])
    waits = []
    with httpx.Client(base_url=address, timeout=60) as client:
        while not stop.is_set():
            headers = player_headers(next(_players))
            for step in next(scripts):
                began = perf_counter()
                url = f"/api/games/{FIRST_DAY}/{step.action}"
                client.post(url, json=step.body, headers=headers).raise_for_status()
                waits.append(1000 * (perf_counter() - began))
                sleep(SECONDS_BETWEEN_MOVES)
    return waits


def keep_reading(address: str, stop: Event) -> None:
    """Reads do not wait for a step, but they compete with it for the processor, and so make it longer."""
    with httpx.Client(base_url=address, timeout=60) as client:
        while not stop.is_set():
            client.get("/api/today", headers=player_headers(next(_players))).raise_for_status()


def report_moves_during(label: str, address: str, work: Callable[[], object]) -> None:
    stop, began = Event(), perf_counter()
    with ThreadPoolExecutor(2) as pool:
        moving = pool.submit(time_moves, address, stop)
        reading = pool.submit(keep_reading, address, stop)
        try:
            work()
        finally:
            stop.set()
    reading.result()
    waits = moving.result()
    print(
        f"  {label:24} {perf_counter() - began:3.0f} s; of {len(waits):5,} moves the median took "
        f"{median(waits):.0f} ms and the longest {max(waits):.0f} ms",
        flush=True,
    )


def wait_for_refund(site: Site) -> None:
    while read(site, refund_steps.unfinished):
        sleep(0.5)


def time_appeal(site: Site) -> None:
    with (
        serving(site.settings.database_url) as server,
        httpx.Client(base_url=server.address, timeout=60, follow_redirects=True) as client,
    ):
        editor = Editor(client)
        phases = {
            "warming up": lambda: sleep(2),
            "before the ruling": lambda: sleep(5),
            "until the desk answers": lambda: editor.uphold("BOWL", FIRST_DAY),
            "the rest of the refund": lambda: wait_for_refund(site),
        }
        for label, work in phases.items():
            report_moves_during(label, server.address, work)
    assert "Ruled that BOWL fits" in log_of(site)[0]


def measure(url: str) -> None:
    with closing(open_site(Settings(database_url=url))) as site:
        fill(site)
        time_appeal(site)
        began = perf_counter()
        assert not asyncio.run(recount(site, COMMAND_LINE)), "The refund was not exact"
        print(f"  A recount, in {perf_counter() - began:.0f} s, found every score and tally right.")


def main() -> None:
    print(machine())
    databases = {"sqlite": scratch_database, "postgresql": postgres_database}
    for name in sys.argv[1:] or databases:
        print(f"{GAMES:,} games on {name}", flush=True)
        with databases[name]() as url:
            measure(url)


if __name__ == "__main__":
    main()
