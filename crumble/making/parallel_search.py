"""Searching for boards on every core, for `crumble generate`."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from crumble.engine.board import Board
from crumble.errors import Refusal
from crumble.lexicon.meanings.thesaurus import keep_possible_decoys
from crumble.making.board_search import find_board
from crumble.making.orders import Order


def make_boards(orders: Sequence[tuple[Order, int]]) -> Iterator[Board | Refusal]:
    """For each order and seed in turn, a board or the reason why there is none."""
    workers = ProcessPoolExecutor(initializer=keep_possible_decoys)
    try:
        yield from workers.map(_try_board, orders)
    finally:
        workers.shutdown(cancel_futures=True)


def _try_board(wanted: tuple[Order, int]) -> Board | Refusal:
    try:
        return find_board(*wanted)
    except Refusal as refusal:
        return refusal
