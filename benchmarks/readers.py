"""The desk's Readers page at a million games against 100,000, and moves while readers are being counted.

python -m benchmarks.readers
"""

import sys
import time
from contextlib import ExitStack
from statistics import median

import httpx
from sqlalchemy import delete, select

from benchmarks.loading import Load, machine, scratch_database, serving
from benchmarks.population import populate
from benchmarks.scale import SIZES
from benchmarks.serving import daily_games, load_moves, report_pairs
from crumble.audience.schema import audience_counts
from crumble.services.background_work import LOOK_EVERY_SECONDS
from crumble.storage.connections import connected
from tests.helpers.desk import Editor

PAGES = ("/readers", "/readers?days=365", "/readers.csv")
VISITS = 100
ROUNDS = 8
SECONDS = 2


def compare_pages(urls: list[str]) -> None:
    with ExitStack() as stack:
        editors = []
        for url in urls:
            server = stack.enter_context(serving(url, "future"))
            editor = Editor(stack.enter_context(httpx.Client(base_url=server.address, follow_redirects=True)))
            began = time.monotonic()
            while not editor.get("/readers.csv").is_success:
                time.sleep(1)
            print(f"The first count took {time.monotonic() - began:.0f} s")
            editors.append(editor)
        for page in PAGES:
            # In turns, so that both sites meet the same noise.
            turns = [[milliseconds(editor, page) for editor in editors] for _ in range(VISITS)]
            small, large = map(median, zip(*turns, strict=True))
            print(f"{page:18} {small:6.2f} ms  {large:6.2f} ms  {large / small:.2f} times as long")


def milliseconds(editor: Editor, page: str) -> float:
    reply: httpx.Response = editor.client.get(f"/admin{page}").raise_for_status()
    return 1000 * reply.elapsed.total_seconds()


def compare_moves(url: str) -> None:
    games = daily_games()
    idle: list[Load] = []
    counting: list[Load] = []
    with connected(url) as engine:
        for _ in range(ROUNDS):
            # Each round has a server of its own, since stopping it is the only way to end a count early.
            with serving(url, "future") as server:
                load_moves(server, url, games, 1)  # to warm up
                idle.append(load_moves(server, url, games, SECONDS))
                with engine.begin() as db:
                    db.execute(delete(audience_counts))
                time.sleep(LOOK_EVERY_SECONDS + 0.1)
                counting.append(load_moves(server, url, games, SECONDS))
            with engine.begin() as db:
                if db.scalars(select(audience_counts.c.counted_at)).all() != [None]:
                    sys.exit("No count was under way when the load ended, so the round proves nothing.")
    report_pairs(idle, counting, "Counting")


def main() -> None:
    print(machine())
    with scratch_database() as small, scratch_database() as large:
        for url, players in zip((small, large), SIZES, strict=True):
            populate(url, players)
        compare_pages([small, large])
        compare_moves(large)


if __name__ == "__main__":
    main()
