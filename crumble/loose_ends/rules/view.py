"""What a seat may see: never another rack, nor the order of the bags."""

from dataclasses import dataclass

from crumble.loose_ends.rules.board import Board
from crumble.loose_ends.rules.game import Count, Game, Turn


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int | None
    rack: str
    board: Board
    turn: int
    to_move: int | None
    rack_sizes: tuple[int, ...]
    red_left: int
    white_left: int
    paid: tuple[int, ...]
    history: tuple[Turn, ...]
    final_count: Count | None


def seat_view(game: Game, seat: int | None) -> SeatView:
    """What one seat sees. With none, what everyone sees, for a shared device between turns."""
    return SeatView(
        seat=seat,
        rack="" if seat is None else game.racks[seat],
        board=game.board,
        turn=game.turn,
        to_move=game.to_move,
        rack_sizes=tuple(map(len, game.racks)),
        red_left=len(game.red),
        white_left=len(game.white),
        paid=game.paid,
        history=game.history,
        final_count=game.final_count,
    )
