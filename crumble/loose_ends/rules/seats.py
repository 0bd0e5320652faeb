"""A seat, and the states that it passes through. `seat_changes.py` has the moves between them.

    INVITED ── join ──┐
                      ├──> TAKEN ── leave ──> LEFT        COMPUTER
    KEPT ──── join ───┘
      └────── decline ───> DECLINED

A seat is one person. A *player* is only a device, or several that are paired, and may hold many seats. So an
act that is one person's names their seat. No seat ever passes to a second person, so the number means the
same on the stalest of pages.

Whose a seat is, is one thing, and who plays it another: the computer can stand in for anyone.
"""

from enum import StrEnum
from typing import NamedTuple

from crumble.loose_ends.rules.computer import Strength


class SeatState(StrEnum):
    """The values are stored."""

    COMPUTER = "computer"
    INVITED = "invited"
    """For whoever comes with the link."""
    KEPT = "kept"
    """In a rematch, for the person who has this seat in the earlier match."""
    TAKEN = "person"
    LEFT = "left"
    DECLINED = "declined"


class Seat(NamedTuple):
    state: SeatState
    player: int | None = None
    """Set while it is taken."""
    name: str = ""
    strength: Strength | None = None
    """Set while the computer plays the seat, as its own or as a stand-in."""
    arrival: int = 0
    """Lower for those who sat down earlier."""
    absentee: int | None = None
    """The player for whom it is kept, or who left or declined it."""


Seats = tuple[Seat, ...]


def held_by(seats: Seats, player: int | None) -> list[int]:
    return [n for n, seat in enumerate(seats) if seat.state is SeatState.TAKEN and seat.player == player]


def kept_for(seats: Seats, player: int | None) -> list[int]:
    return [n for n, seat in enumerate(seats) if seat.state is SeatState.KEPT and seat.absentee == player]


def as_rematch(seats: Seats, earlier: Seats) -> Seats:
    """A rematch's seats, with each invitation kept for whoever has that seat in the earlier match.

    This is worked out at each reading, so an offer follows a player who pairs devices, and goes with one
    who leaves or is erased.
    """

    def addressed(seat: Seat, before: Seat) -> Seat:
        if seat.state is SeatState.INVITED and before.state is SeatState.TAKEN:
            return seat._replace(state=SeatState.KEPT, name=before.name, absentee=before.player)
        if seat.state is SeatState.DECLINED:
            return seat._replace(name=before.name, absentee=before.player or before.absentee)
        return seat

    return tuple(map(addressed, seats, earlier)) if earlier else seats
