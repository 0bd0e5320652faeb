"""Daily moves while a class plays a shared link and its teacher watches, as a ratio to daily moves alone.

python -m benchmarks.busy_class
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count, islice
from random import Random
from threading import Event

import httpx

from benchmarks.games import whole_game
from benchmarks.loading import Load, machine, player_headers, scratch_database, serving
from benchmarks.serving import daily_games, load_moves, report_pairs
from crumble.services.site import open_site
from crumble.settings import Settings
from crumble.sharing.storage.links import SharedLink
from tests.helpers.desk import Editor, put_admin
from tests.helpers.playing import NOISES
from tests.helpers.shared_links import put_link

ROUNDS = 15
SECONDS = 3  # as often as the results page fetches itself
PUPILS = 30
REQUESTS_A_SECOND = 10  # a move from each pupil every three seconds


def pupils_playing(client: httpx.Client, link: SharedLink) -> Iterator[httpx.Response]:
    """One pupil after another gives a name and plays a whole game, a request at a time."""
    for number in count(1):
        headers = player_headers(number)
        yield client.post(f"/api/shared/{link.code}/name", json={"name": f"Pupil {number}"}, headers=headers)
        for step in whole_game(NOISES, Random(number)):
            yield client.post(f"/api/games/{link.code}/{step.action}", json=step.body, headers=headers)
        client.cookies.clear()


@contextmanager
def lesson(pupils: Iterator[httpx.Response], teacher: Editor, link: SharedLink) -> Iterator[None]:
    over = Event()

    def go_on() -> None:
        while not over.is_set():
            teacher.get(f"/links/{link.id}/results").raise_for_status()
            for reply in islice(pupils, SECONDS * REQUESTS_A_SECOND):
                reply.raise_for_status()
                if over.wait(max(0, 1 / REQUESTS_A_SECOND - reply.elapsed.total_seconds())):
                    return

    with ThreadPoolExecutor(1) as pool:
        going_on = pool.submit(go_on)
        try:
            yield
        finally:
            over.set()
    going_on.result()


def main() -> None:
    print(machine())
    games = daily_games()
    alone: list[Load] = []
    beside: list[Load] = []
    with (
        scratch_database() as url,
        serving(url) as server,
        closing(open_site(Settings(database_url=url))) as site,
        httpx.Client(base_url=server.address, follow_redirects=True, timeout=30) as desk,
        httpx.Client(base_url=server.address, timeout=30) as classroom,
    ):
        put_admin(site)
        teacher, link = Editor(desk), put_link(site, asks_names=True)
        pupils = pupils_playing(classroom, link)
        # So that the results page has a whole class on it from the first round.
        next(reply for reply in pupils if f"Pupil {PUPILS}" in reply.raise_for_status().text)
        for _ in range(ROUNDS):
            alone.append(load_moves(server, url, games, SECONDS))
            with lesson(pupils, teacher, link):
                beside.append(load_moves(server, url, games, SECONDS))
    sys.exit(report_pairs(alone, beside, "Beside a class") > 0)


if __name__ == "__main__":
    main()
