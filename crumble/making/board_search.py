"""From an order to a board: what the desk and `crumble generate` both do for each seed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from crumble import lexicon
from crumble.engine.board import Board, Difficulty
from crumble.errors import Refusal
from crumble.generator import Theme, generate
from crumble.generator.cut_to_list import cut_to_list
from crumble.lexicon.meanings.judgement import doubtful_decoys, with_near_words
from crumble.making.orders import Order, placeable


def searches_for(order: Order) -> list[Callable[[], list[Board]]]:
    """The steps of an order, each of which a worker process can be given. A set's boards come together."""
    if order.whole_list:
        return [partial(find_set, order)]
    return [partial(_find_one, order, seed) for seed in order.seeds]


def find_set(order: Order) -> list[Board]:
    """The boards that hold all the order's answers, or a Refusal. Every word of the list is free on each."""
    theme = order.theme if order.no_decoys else _judged(order)
    rng, answers = Random(order.seeds[0]), placeable(order.answers)
    boards = cut_to_list(theme, answers, lexicon.vocabulary(), rng, decoys=not order.no_decoys)
    if order.no_decoys:
        return boards
    return [board.sparing(doubtful_decoys(board, order.ruled_decoys)) for board in boards]


def _find_one(order: Order, seed: int) -> list[Board]:
    return [find_board(order, seed)]


def find_board(order: Order, seed: int) -> Board:
    """A board on which the words near the theme are free, or a Refusal for the difficulty ordered."""

    def at(difficulty: Difficulty) -> Board:
        theme = _judged(order)
        while True:
            board = generate(theme, difficulty, lexicon.vocabulary(), Random(seed), required=order.required)
            # The answers that were picked may point to words that the whole list did not.
            doubtful = doubtful_decoys(board, order.ruled_decoys)
            if len(board.decoys - doubtful) in difficulty.band or not doubtful:
                return board.sparing(doubtful).with_answers(order.answers)
            theme = replace(theme, near=theme.near | doubtful)

    try:
        return at(order.difficulty)
    except Refusal:
        for other in Difficulty:
            if order.any_difficulty and other is not order.difficulty:
                with suppress(Refusal):
                    return at(other)
        raise


@lru_cache(maxsize=1)
def _judged(order: Order) -> Theme:
    """The order's theme with its near words. It is cached, as an order's boards are made in a row."""
    return with_near_words(order.theme, order.ruled_decoys)
