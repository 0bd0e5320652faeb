"""The computer players, and “Show me a move”. They choose from a seat's view, so they cannot peek."""

from collections import Counter
from enum import StrEnum
from itertools import islice
from random import Random

from crumble.errors import Refusal
from crumble.loose_ends.rules.board import Board, Direction
from crumble.loose_ends.rules.explainer import Explainer, Explanation
from crumble.loose_ends.rules.game import Game, Move, Place
from crumble.loose_ends.rules.lookahead import most_promising
from crumble.loose_ends.rules.play import Option, explained, legal_moves, pass_turn
from crumble.loose_ends.rules.view import SeatView, seat_view


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    """Knows every word, and weighs what a move leaves for the next player and for its own rack."""


MOVES_NOTICED = {Strength.EASY: 2, Strength.MEDIUM: 4}
"""These play the cheapest of a few moves that common words explain; another only when the rules force it."""


def computer_move(game: Game, strength: Strength, explainer: Explainer, rng: Random) -> Move:
    """A move for whichever seat is to move."""
    if game.to_move is None:
        raise Refusal("This game is over.")
    chosen = choose(seat_view(game, game.to_move), strength, explainer, rng)
    return chosen or pass_turn(game, game.to_move, explainer, rng)


def choose(view: SeatView, strength: Strength, explainer: Explainer, rng: Random) -> Place | None:
    """The tile that a computer of this strength places, or None if the rack has no legal move."""
    options = list(legal_moves(view.board, view.rack, explainer))
    if not options:
        return None
    rng.shuffle(options)
    if strength is Strength.HARD:
        places = Counter(option.letter for option in options)
        options.sort(key=lambda option: (option.cost, places[option.letter]))
        chosen = most_promising(view, options, explainer)
    else:
        common = (each for each in options if all(e.is_common for e in _lines(view.board, each, explainer)))
        chosen = min(list(islice(common, MOVES_NOTICED[strength])) or options, key=lambda option: option.cost)
    return explained(view.board, chosen.square, chosen.letter, explainer)


def suggest(view: SeatView, explainer: Explainer) -> Place | None:
    """The cheapest move, and of those the one with the plainest words. None means the player must pass."""

    def plainness(option: Option) -> tuple[int, float]:
        return option.cost, sum(line.oddness for line in _lines(view.board, option, explainer))

    best = min(legal_moves(view.board, view.rack, explainer), key=plainness, default=None)
    return explained(view.board, best.square, best.letter, explainer) if best else None


def _lines(board: Board, option: Option, explainer: Explainer) -> list[Explanation]:
    board = board.with_tile(option.square, option.letter)
    results = (explainer.explain(board.line(direction, option.square)) for direction in Direction)
    return [result for result in results if isinstance(result, Explanation)]
