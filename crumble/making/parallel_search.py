"""Searching for boards on every core, for `crumble generate`."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from crumble.engine.board import Board, Difficulty
from crumble.errors import Refusal
from crumble.generator import Theme
from crumble.lexicon.meanings.table import keep_possible_decoys
from crumble.making.board_search import find_board
from crumble.making.orders import Order

Wanted = tuple[Theme, Difficulty, int] | tuple[Theme, Difficulty, int, bool]
"""A theme, a difficulty, a seed and, optionally, whether another difficulty will do."""


def make_board(theme: Theme, difficulty: Difficulty, seed: int, *, any_difficulty: bool = False) -> Board:
    return find_board(Order(theme, difficulty, any_difficulty=any_difficulty), seed)


def make_boards(orders: Sequence[Wanted]) -> Iterator[Board | Refusal]:
    """For each order in turn, a board or the reason why there is none."""
    workers = ProcessPoolExecutor(initializer=keep_possible_decoys)
    try:
        yield from workers.map(_try_board, orders)
    finally:
        workers.shutdown(cancel_futures=True)


def _try_board(order: Wanted) -> Board | Refusal:
    try:
        return make_board(*order[:3], any_difficulty=any(order[3:]))
    except Refusal as refusal:
        return refusal
