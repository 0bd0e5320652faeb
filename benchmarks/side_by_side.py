"""The processor time of a whole visit here, beside that in another checkout, for `rush --against`.

Each checkout has a process that runs this file with that checkout's own code: its server, its board and its
idea of what a browser asks for. The two take short turns, so that a busy machine slows both alike.
"""

import asyncio
import os
import subprocess
import sys
from contextlib import ExitStack
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles

ROUNDS = 30
VISITS_A_ROUND = 60
MOVES = (7, 8, 9, 10)  # the two boards may differ, so their games are picked to be equally long
SECONDS_APART = 0.02  # as in the rush


def compare_with(other: Path) -> None:
    if not (other / "benchmarks/rush.py").is_file():
        sys.exit(f"{other} is not a checkout of Crumble.")
    with ExitStack() as stack:
        sides = [stack.enter_context(_start(each)) for each in (Path(__file__).parents[1], other.resolve())]
        # The first round draws templates and solves the board, once and for all.
        _, *rounds = [[_one_round(side) for side in sides] for _ in range(1 + ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    low, middle, high = quantiles(here / there for here, there in rounds)
    print(
        f"A visit takes {1000 * ours:.1f} ms of processor here and {1000 * theirs:.1f} ms in {other}: "
        f"a ratio of {middle:.3f}, with half of the rounds from {low:.2f} to {high:.2f}"
    )


def _start(checkout: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, __file__],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _one_round(side: subprocess.Popen[str]) -> float:
    assert side.stdin and side.stdout
    print(file=side.stdin, flush=True)
    return float(side.stdout.readline())


def _visit_when_asked() -> None:
    """For each line that comes, makes a round of visits and prints the processor seconds of one."""
    from benchmarks.games import Step, whole_game
    from benchmarks.loading import scratch_database, serving
    from benchmarks.rush import TODAY, visit
    from benchmarks.visits import first_visits_files
    from crumble.archive.shipped import shipped_board

    board, rng, numbers = shipped_board(TODAY), Random(1), count()

    def game_of(moves: int) -> list[Step]:
        return next(game for _ in range(1000) if len(game := whole_game(board, rng)) == moves)

    with scratch_database() as url, serving(url, "future") as site:
        files = first_visits_files(site.address)

        async def one_round() -> float:
            games = [game_of(moves) for moves in islice(cycle(MOVES), VISITS_A_ROUND)]
            before, visits = site.processor_seconds, []
            for game in games:
                visits.append(asyncio.create_task(visit(site, next(numbers), files, game)))
                await asyncio.sleep(SECONDS_APART)
            left_open = await asyncio.gather(*visits)
            seconds = site.processor_seconds - before
            for connections in left_open:
                for connection in connections:
                    connection.close()
            return seconds / VISITS_A_ROUND

        for _ in sys.stdin:
            print(asyncio.run(one_round()), flush=True)


if __name__ == "__main__":
    _visit_when_asked()
