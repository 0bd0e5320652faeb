"""Judging a trace."""

from collections.abc import Sequence
from typing import NamedTuple

from crumble.engine.game import Game, Move, Verdict
from crumble.engine.grid import Cell, Route


class Outcome(NamedTuple):
    verdict: Verdict
    game: Game
    word: str | None = None
    """The letters traced; None for a hint."""


def trace(game: Game, path: Sequence[Cell]) -> Outcome:
    """Judge a path, or raise NotAPath."""
    route = game.board.layout(game.position).route(path)
    word = "".join([game.board.letters[tile] for tile in route])
    verdict = _judge(game, word, route)
    if verdict in (Verdict.CLEARED, Verdict.DECOY) or (verdict is Verdict.NOT_YET and word not in game.held):
        game = game.after(Move(verdict, word, route))
    return Outcome(verdict, game, word)


def _judge(game: Game, word: str, route: Route) -> Verdict:
    board = game.board
    if word in game.position.words:
        safe_routes = board.solver.safe_routes(game.position, word)
        if route in safe_routes:
            return Verdict.CLEARED
        return Verdict.OTHER_ROUTE if safe_routes else Verdict.NOT_YET
    if word in board.words:
        return Verdict.ALREADY_FOUND
    if word in game.charged:
        return Verdict.KNOWN_DECOY
    if word in board.decoys:
        return Verdict.DECOY
    return Verdict.FITS_THEME if word in board.also_fits else Verdict.NOT_A_WORD
