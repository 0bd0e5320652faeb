"""How the difficulties differ apart from their decoys, over new boards from every plain shipped theme.

python -m benchmarks.gentleness
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import mean

from crumble import lexicon
from crumble.engine import audit
from crumble.engine.board import Board, Difficulty
from crumble.engine.grid import Cell
from crumble.errors import Refusal
from crumble.generator import generate
from crumble.making.shipped_themes import plain_themes


def paths(board: Board) -> Iterator[list[Cell]]:
    """Each answer's path at the moment that it is taken."""
    position = board.solver.start
    for word, route, _ in board.solver.longest_run():
        yield board.layout(position).path(route)
        position = position.after(word, route)


def corners(path: list[Cell]) -> int:
    steps = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(path)]
    return sum(step != next_step for step, next_step in pairwise(steps))


def reads_backwards(path: list[Cell]) -> bool:
    """Whether it ends nearer the top left than it began."""
    return sum(path[-1]) < sum(path[0])


def main() -> None:
    vocabulary = lexicon.vocabulary()
    for difficulty in Difficulty:
        boards, failed = [], []
        for seed, theme in enumerate(plain_themes().values()):
            try:
                boards.append(generate(theme, difficulty, vocabulary, Random(seed)))
            except Refusal:
                failed.append(theme.title)
        two_openers = mean(len(audit.safe_at_start(board)) >= 2 for board in boards)
        unfamiliar = mean(not vocabulary.is_familiar(word) for board in boards for word in board.words)
        answers = [path for board in boards for path in paths(board)]
        print(
            f"{difficulty}: {two_openers:.0%} open with two words that can be taken. Of the answers, "
            f"{unfamiliar:.0%} are unfamiliar and {mean(map(reads_backwards, answers)):.0%} read backwards, "
            f"with {mean(map(corners, answers)):.2f} corners each. "
            f"{len(boards)} themes gave a board, and these gave none: {failed}",
            flush=True,
        )


if __name__ == "__main__":
    main()
