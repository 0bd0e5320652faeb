"""A board drawn for an editor, with a word picked out on it."""

from contextlib import suppress
from typing import NamedTuple

from crumble.engine import audit
from crumble.engine.board import Board
from crumble.engine.grid import Cell, Route
from crumble.engine.solver import OutOfBudget, Position


class Picture(NamedTuple):
    """A word, picked out in a position."""

    word: str
    rows: list[str]
    path: list[Cell]
    gone: list[str]
    """The answers taken by then."""


def solved(board: Board) -> Board:
    """The board with its positions searched, so that a worker process can hand back that work done."""
    _ = board.solver
    return board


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
    return picture_of(board, ", ".join(map(board.written, sorted(position.words))), position, ())


def stuck_at(boards: list[Board | None]) -> list[Picture | None]:
    """For each board whose fault is that it cannot be cleared, where it is left at best."""

    def picture(board: Board | None) -> Picture | None:
        if board and audit.is_well_formed(board):
            with suppress(OutOfBudget):
                return left if (left := stranded(board)).word and left.gone else None
        return None

    return [picture(board) for board in boards]


def picture_of(board: Board, word: str, position: Position, route: Route) -> Picture:
    layout = board.layout(position)
    gone = [board.written(answer) for answer in board.words if answer not in position.words]
    return Picture(board.written(word), layout.rows(board.letters), layout.path(route), gone)
