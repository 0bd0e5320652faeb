"""Boards made to order from a theme, on every core."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from crumble import lexicon
from crumble.engine.board import Board, Difficulty
from crumble.generator import Theme, generate


def make_board(theme: Theme, difficulty: Difficulty, seed: int) -> Board:
    return generate(theme, difficulty, lexicon.vocabulary(), Random(seed))


def make_boards(theme: Theme, difficulty: Difficulty, seeds: Sequence[int]) -> Iterator[Board]:
    """A board for each seed, in order."""
    with ProcessPoolExecutor() as workers:
        yield from workers.map(partial(make_board, theme, difficulty), seeds)
