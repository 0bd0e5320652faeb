"""Moves and reads, as ratios to a bare FastAPI echo in the same run; then 256 connections at once.

python -m benchmarks.serving [--postgres] [--rounds 5] [--seconds 4] [--crush 30]
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import median

import httpx

from benchmarks.games import Step, whole_game
from benchmarks.loading import (
    Load,
    Request,
    Server,
    load,
    machine,
    player_headers,
    scratch_database,
    serving,
    stored_moves,
)
from crumble.archive.shipped import shipped_board
from crumble.days.numbering import FIRST_DAY

GAME = f"/api/games/{FIRST_DAY}"
READERS = 600


def daily_games() -> list[list[Step]]:
    rng = Random(1)
    return [whole_game(shipped_board(FIRST_DAY), rng) for _ in range(100)]


def script_of(steps: list[Step]) -> list[Request]:
    return [("POST", f"{GAME}/{step.action}", step.body) for step in steps]


def load_moves(site: Server, url: str, games: list[list[Step]], seconds: int, connections: int = 32) -> Load:
    before = stored_moves(url)
    result = load(site, [script_of(game) for game in games], seconds, connections)
    if (stored := stored_moves(url) - before) < result.answered - result.errors:
        sys.exit(f"{result.answered} moves were acknowledged, but only {stored} are stored.")
    return result


def report(name: str, loads: list[Load], echoes: list[Load]) -> None:
    ratios = [mine.rate / echo.rate for mine, echo in zip(loads, echoes, strict=True)]
    processor = sum(each.processor_seconds for each in loads) / sum(each.answered for each in loads)
    print(
        f"{name:6} {median(each.rate for each in loads):7,.0f} a second   "
        f"{median(ratios):.2f} of echo ({min(ratios):.2f} to {max(ratios):.2f})   "
        f"worst p99 {max(each.p99_ms for each in loads):3.0f} ms   "
        f"{1e6 * processor:4.0f} µs of processor each   {sum(each.errors for each in loads)} errors"
    )


def report_pairs(alone: list[Load], beside: list[Load], label: str) -> int:
    """Compare rounds of moves alone with the rounds that followed each. Returns the number of errors."""
    for name, loads in {"Alone": alone, label: beside}.items():
        print(
            f"{name:14} {median(each.rate for each in loads):6,.0f} moves a second   "
            f"worst p99 {max(each.p99_ms for each in loads):3.0f} ms   "
            f"{sum(each.errors for each in loads)} errors"
        )
    ratios = [during.rate / before.rate for before, during in zip(alone, beside, strict=True)]
    print(f"Ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    return sum(each.errors for each in alone + beside)


def measure(url: str, rounds: int, seconds: int, crush: int) -> int:
    """Returns the number of errors."""
    games = daily_games()
    mix = Counter(move.verdict.value for game in games for move in game[-1].after.moves)
    print(f"{machine()}\nMoves in 100 whole games, each by a new player: {dict(mix.most_common())}")
    echo_script: list[Request] = [("POST", "/echo", next(step.body for step in games[0] if step.path))]

    with serving(url) as site, serving(url, "echo") as echo:
        seat_readers(site, games)
        loads: dict[str, list[Load]] = {"echo": [], "moves": [], "reads": []}
        for _ in range(rounds):
            loads["echo"].append(load(echo, [echo_script], seconds))
            loads["moves"].append(load_moves(site, url, games, seconds))
            loads["reads"].append(load(site, [[("GET", GAME, None)]], seconds, returning=READERS))
        for name, results in loads.items():
            report(name, results, loads["echo"])
        errors = sum(each.errors for results in loads.values() for each in results)
        if crush:
            result = load_moves(site, url, games, crush, connections=256)
            errors += result.errors
            print(
                f"256 connections for {crush} s: {result.answered:,} moves stored, "
                f"p99 {result.p99_ms:.0f} ms, {result.errors} errors; "
                f"the worker peaked at {site.megabytes('VmHWM'):.0f} MB"
            )
    return errors


def seat_readers(site: Server, games: list[list[Step]]) -> None:
    """Take each reader half-way through a game."""
    with httpx.Client(base_url=site.address) as client:
        for number in range(1, READERS + 1):
            game = games[number % len(games)]
            headers = player_headers(number)
            for method, path, body in script_of(game[: len(game) // 2]):
                client.request(method, path, json=body, headers=headers).raise_for_status()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="use a private PostgreSQL, not SQLite")
    parser.add_argument("--rounds", type=int, choices=range(1, 11), default=5)
    parser.add_argument("--seconds", type=int, choices=range(1, 31), default=4, metavar="1..30")
    parser.add_argument("--crush", type=int, choices=range(61), default=30, metavar="0..60")
    options = parser.parse_args()
    with scratch_database(options.postgres) as url:
        sys.exit(measure(url, options.rounds, options.seconds, options.crush) > 0)


if __name__ == "__main__":
    main()
