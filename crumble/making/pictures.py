"""A board drawn for an editor, with a word picked out on it."""

from typing import NamedTuple

from crumble.engine.board import Board
from crumble.engine.grid import Cell, Route, settle
from crumble.engine.solver import Position


class Picture(NamedTuple):
    """A word, picked out in a position."""

    word: str
    rows: list[str]
    path: list[Cell]
    gone: list[str]
    """The answers taken by then."""


def solution_steps(board: Board) -> list[Picture]:
    """Each word as it is taken; or, if the board cannot be cleared, as far as it gets."""
    steps, position = [], board.solver.start
    for word, route, _ in board.solver.longest_run():
        steps.append(picture_of(board, word, position, route))
        position = position.after(word, route)
    return steps


def stranded(board: Board) -> Picture:
    """Where a board that cannot be cleared is left at best."""
    position = board.solver.start
    for word, route, _ in board.solver.longest_run():
        position = position.after(word, route)
    return picture_of(board, ", ".join(sorted(position.words)), position, ())


def picture_of(board: Board, word: str, position: Position, route: Route) -> Picture:
    layout = settle(position.tiles)
    gone = [answer for answer in board.words if answer not in position.words]
    return Picture(word, layout.rows(board.letters), layout.path(route), gone)
