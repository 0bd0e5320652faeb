"""Players' moves beside the costliest things that the desk can be sent.

First, for each request: how long it takes to be answered, and the longest that a move waits meanwhile.
Then the rate of moves while the desk makes boards as fast as it may, as a ratio to the rate while it is idle.

python -m benchmarks.busy_desk [--rounds 12]
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count
from multiprocessing import get_context
from threading import Event
from time import perf_counter, sleep

import httpx

from benchmarks.games import Step
from benchmarks.loading import Load, Server, machine, player_headers, scratch_database, serving
from benchmarks.serving import daily_games, load_moves, report_pairs, script_of
from crumble.owners import ADMINS
from crumble.services.desk.job_runner import HEARTBEAT_SECONDS
from crumble.services.site import Site, open_site
from crumble.settings import Settings
from crumble.storage.desk import jobs
from tests.helpers.costly_files import COSTLY_FILES, accents, sheet
from tests.helpers.desk import BIRDS, KITCHEN_FILE, Editor, put_admin, read, words_on
from tests.helpers.servers import wait_until

SECONDS = 2
THEMES = sheet(*(f"Birds {row},{BIRDS}" for row in range(400)))

Send = Callable[[], httpx.Response]


def longest_wait(address: str, game: list[Step], first_player: int, playing: Event) -> float:
    """Play whole games, one move after another. This has a process of its own, so only the server counts."""
    longest = 0.0
    with httpx.Client(base_url=address, timeout=60) as client:
        playing.set()
        for number in count(first_player):
            for method, path, body in script_of(game):
                began = perf_counter()
                client.request(method, path, json=body, headers=player_headers(number)).raise_for_status()
                longest = max(longest, perf_counter() - began)
            if not playing.is_set():
                break
    return longest


def abandon_six_times(editor: Editor, files: dict[str, bytes]) -> httpx.Response:
    """Returns the reply to a small upload after them, which would wait for any that had not stopped."""
    patience, editor.client.timeout = editor.client.timeout, httpx.Timeout(0.2)
    for _ in range(6):
        with suppress(httpx.TimeoutException):
            editor.upload(files)
    editor.client.timeout = patience
    reply: httpx.Response = editor.upload({"birds.csv": sheet(f"Birds,{BIRDS}")})
    return reply


def stopped(editor: Editor, making: httpx.Response) -> httpx.Response:
    reply: httpx.Response = editor.post(making.url.path.removeprefix("/admin") + "/cancel")
    return reply


def costly_requests(editor: Editor) -> Iterator[tuple[str, Send, str]]:
    """Each with a name, and something that its reply must say."""
    yield "an ordinary page", partial(editor.get, "/log"), "Signed in"
    for field in ("name", "password"):
        form = {"name": "Editor", "password": "a guess at it", field: accents(20_000)}
        yield f"sign-in, a {field} of accents", partial(editor.post, "/sign-in", **form), "too long"
    for name, (make, said) in COSTLY_FILES.items():
        yield name, partial(editor.upload, {name: make()}), said
    yield "400 themes", partial(editor.upload, {"themes.csv": THEMES}), "Make 400 drafts"
    order = partial(editor.upload, {"themes.csv": THEMES}, "drafts")
    boards = {f"{number}.json": KITCHEN_FILE for number in range(100)}
    yield "100 boards, abandoned six times", partial(abandon_six_times, editor, boards), "Make 1 draft"
    yield "400 themes, ordered and stopped", lambda: stopped(editor, order()), "Stopped"


def report_waits(server: Server, editor: Editor, game: list[Step]) -> None:
    print(
        f"{'Beside':34}{'Status':>6}{'Answered in':>14}{'Longest move':>14}   (aims: 2 s to refuse; 100 ms)"
    )
    # A forked process would hold the editor's connection open, so that no upload was truly abandoned.
    spawn = get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as player, spawn.Manager() as manager:
        playing = manager.Event()
        for number, (name, send, said) in enumerate(costly_requests(editor), start=1):
            waits = player.submit(longest_wait, server.address, game, 5000 * number, playing)
            playing.wait(60)
            began = perf_counter()
            try:
                reply = send()
                seconds = perf_counter() - began
            finally:
                playing.clear()
            print(f"{name:34}{reply.status_code:6}{seconds:12.2f} s{1000 * waits.result():11.0f} ms")
            if said not in words_on(reply):
                sys.exit(f"The reply does not say {said!r}, so the figures prove nothing.")


@contextmanager
def making_boards(editor: Editor, site: Site) -> Iterator[None]:
    themes = "theme,words,difficulty\n" + "".join(f"Birds {row},{BIRDS},gentle\n" for row in range(100))
    page = editor.upload({"themes.csv": themes.encode()}, "drafts")
    batch = page.raise_for_status().url.path.rpartition("/")[2]
    wait_until(
        lambda: any(job.boards for job in read(site, lambda db: jobs.of_batch(db, batch, ADMINS))), "a board"
    )
    yield
    if not read(site, jobs.any_unfinished):
        sys.exit("The boards were all made before the load ended, so the round proves nothing.")
    stopped(editor, page).raise_for_status()
    sleep(2.2 * HEARTBEAT_SECONDS)  # by when every search has been told


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 31), default=12, metavar="1..30")
    rounds = parser.parse_args().rounds
    print(machine())
    games = daily_games()
    idle: list[Load] = []
    busy: list[Load] = []
    with (
        scratch_database() as url,
        serving(url) as server,
        closing(open_site(Settings(database_url=url))) as site,
        httpx.Client(base_url=server.address, follow_redirects=True, timeout=60) as client,
    ):
        put_admin(site)
        editor = Editor(client)
        report_waits(server, editor, games[0])
        for _ in range(rounds):
            idle.append(load_moves(server, url, games, SECONDS))
            with making_boards(editor, site):
                busy.append(load_moves(server, url, games, SECONDS))
    sys.exit(report_pairs(idle, busy, "Making boards") > 0)


if __name__ == "__main__":
    main()
