"""Games that count for nothing. None is stored: the browser sends its earlier moves with each new one."""

from collections.abc import Iterable, Sequence

from crumble.days.numbering import FIRST_DAY
from crumble.engine.board import Board
from crumble.engine.game import replay
from crumble.engine.grid import Cell
from crumble.engine.hints import hint
from crumble.engine.play import trace
from crumble.services.play import Sitting
from crumble.storage.stored_boards import Published, Source


def practice_game(board: Board, history: Iterable[Sequence[Cell] | None] = ()) -> Sitting:
    """The game after some moves, each a path or, for a hint, None."""
    game = replay(board)
    for path in history:
        game = (hint(game) if path is None else trace(game, path)).game
    return Sitting(Published.new(FIRST_DAY, board, Source.ADMIN), game)
