"""Searching for boards on every core, for `crumble generate`."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random

from crumble import lexicon
from crumble.engine.board import Board, Difficulty
from crumble.errors import Refusal
from crumble.generator import Theme, generate


def make_board(theme: Theme, difficulty: Difficulty, seed: int) -> Board:
    return generate(theme, difficulty, lexicon.vocabulary(), Random(seed))


def make_boards(orders: Sequence[tuple[Theme, Difficulty, int]]) -> Iterator[Board | Refusal]:
    """For each theme, difficulty and seed in turn, a board or the reason why there is none."""
    workers = ProcessPoolExecutor()
    try:
        yield from workers.map(_try_board, orders)
    finally:
        workers.shutdown(cancel_futures=True)


def _try_board(order: tuple[Theme, Difficulty, int]) -> Board | Refusal:
    try:
        return make_board(*order)
    except Refusal as refusal:
        return refusal
