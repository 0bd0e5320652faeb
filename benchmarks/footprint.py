"""How soon a first start serves, how long judging takes, and one worker's memory as every board is played.

python -m benchmarks.footprint
"""

from contextlib import closing
from random import Random
from statistics import median, quantiles
from time import perf_counter

import httpx

from benchmarks.games import Step, whole_game
from benchmarks.loading import machine, player_headers, scratch_database, serving
from crumble.archive.shipped import shipped_board, shipped_days
from crumble.engine import play
from crumble.services.site import open_site
from crumble.settings import Settings
from tests.helpers.desk import KITCHEN_FILE, Editor, put_admin
from tests.helpers.sample_site import play_loose_ends

STARTS = 5
PASSES = 3


def report_start() -> None:
    seconds = []
    for _ in range(STARTS):
        with scratch_database() as url, httpx.Client() as client:
            began = perf_counter()
            with serving(url) as site:
                client.get(site.address).raise_for_status()
                seconds.append(perf_counter() - began)
    print(f"From launch on no database to the first page: {median(seconds):.2f} s (worst {max(seconds):.2f})")


def report_judging(games: list[list[Step]]) -> None:
    milliseconds = []
    for step in (step for game in games for step in game):
        if step.path:
            began = perf_counter()
            play.trace(step.before, step.path)
            milliseconds.append(1000 * (perf_counter() - began))
    p99 = quantiles(milliseconds, n=100)[-1]
    print(f"Judging {len(milliseconds):,} traces: median {median(milliseconds):.3f} ms, p99 {p99:.3f} ms")


def report_memory(games: list[list[Step]]) -> None:
    with (
        scratch_database() as url,
        serving(url, "future") as site,
        httpx.Client(base_url=site.address) as client,
    ):
        print(f"One worker at its start: {site.megabytes():.0f} MB")
        for number in range(PASSES):
            for index, (day, game) in enumerate(zip(shipped_days(), games, strict=True)):
                client.headers.update(player_headers(1 + number * len(games) + index))
                client.get(f"/play/{day}").raise_for_status()
                for step in game:
                    client.post(f"/api/games/{day}/{step.action}", json=step.body).raise_for_status()
                client.get(f"/api/games/{day}/result").raise_for_status()
            print(f"After pass {number + 1} over all {len(games)} boards: {site.megabytes():.0f} MB")
        play_loose_ends(client)
        print(f"With Loose Ends' word list loaded too: {site.megabytes():.0f} MB")
        for child in site.children:
            print(f"The computer's own process: {site._replace(pid=int(child)).megabytes():.0f} MB")
        use_the_desk(url, client)
        print(f"And the desk: {site.megabytes():.0f} MB, having peaked at {site.megabytes('VmHWM'):.0f} MB")


def use_the_desk(url: str, client: httpx.Client) -> None:
    with closing(open_site(Settings(database_url=url))) as site:
        put_admin(site)
    client.headers.clear()
    client.follow_redirects = True
    editor = Editor(client)
    for path in ("/make", "/calendar", "/figures.csv", editor.draft(KITCHEN_FILE)):
        editor.get(path).raise_for_status()
    editor.send("/make/suggestions", theme="Birds", words="robin wren heron").raise_for_status()


def main() -> None:
    print(machine())
    report_start()
    rng = Random(1)
    games = [whole_game(shipped_board(day), rng) for day in shipped_days()]
    report_judging(games)
    report_memory(games)


if __name__ == "__main__":
    main()
