"""A table: a game, and who sits at it. Each change of seats gives the new seats, or refuses."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from crumble.errors import Refusal
from crumble.loose_ends.computer import Strength
from crumble.loose_ends.game import Game
from crumble.loose_ends.view import SeatView, seat_view

LONGEST_NAME = 16
STAND_IN = Strength.MEDIUM
_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji are spelt with them


class Seat(NamedTuple):
    player: int | None = None
    name: str = ""
    strength: Strength | None = None
    """Set while the computer plays the seat. If it also has a player, they may take it back."""
    arrival: int = 0
    """Lower for those who sat down earlier."""


Seats = tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    revision: int
    explain_yourself: bool
    seats: Seats
    game: Game

    @property
    def host(self) -> int | None:
        """The player who has been here longest, so that a table keeps a host when its first one leaves."""
        seated = [seat for seat in self.seats if seat.player is not None]
        return min(seated, key=lambda seat: seat.arrival).player if seated else None

    @property
    def free_seats(self) -> list[int]:
        if self.game.finished:
            return []
        return [number for number, seat in enumerate(self.seats) if seat.player is None and not seat.strength]

    @property
    def names(self) -> list[str]:
        """What to call each seat. Namesakes are told apart by their seats' numbers."""
        names = [
            seat.name or ("Computer" if seat.strength and seat.player is None else f"Player {number}")
            for number, seat in enumerate(self.seats, 1)
        ]
        uses = Counter(names)
        return [name if uses[name] == 1 else f"{name} {number}" for number, name in enumerate(names, 1)]

    def name_of(self, player: int | None) -> str:
        """The name that they gave, if any."""
        return next((seat.name for seat in self.seats if seat.player == player), "")

    def has(self, player: int | None) -> bool:
        return player is not None and any(seat.player == player for seat in self.seats)

    def played_by(self, player: int) -> list[int]:
        return [
            number for number, seat in enumerate(self.seats) if seat.player == player and not seat.strength
        ]

    def view_for(self, player: int, ready_for: int | None = None) -> SeatView:
        """A player with several seats shares a device: a rack shows only when asked for, on its turn."""
        own = self.played_by(player)
        if len(own) == 1:
            return seat_view(self.game, own[0])
        is_ready = ready_for == self.game.turn and self.game.to_move in own
        return seat_view(self.game, self.game.to_move if is_ready else None)

    def joined_by(self, player: int, name: str) -> Seats:
        if not self.free_seats:
            raise Refusal("Every seat at this table is taken.")
        return self._with(self.free_seats[0], Seat(player, clean_name(name), arrival=self.revision + 1))

    def handed_over(self, player: int, number: int) -> Seats:
        seat = self._seat_in_play(number)
        if player != self.host:
            raise Refusal("Only the host can hand a seat to the computer.")
        return self._with(number, seat._replace(strength=seat.strength or STAND_IN))

    def taken_back(self, player: int, number: int) -> Seats:
        seat = self._seat_in_play(number)
        if seat.player != player:
            raise Refusal("That seat is not yours.")
        return self._with(number, seat._replace(strength=None))

    def left_by(self, player: int) -> Seats:
        """Their name goes with them, and the computer plays on for anyone who stays."""
        vacated = Seat(strength=None if self.game.finished else STAND_IN)
        return tuple(vacated if seat.player == player else seat for seat in self.seats)

    def _seat_in_play(self, number: int) -> Seat:
        if self.game.finished:
            raise Refusal("This game is over.")
        if number not in range(len(self.seats)):
            raise Refusal("This table has no such seat.")
        return self.seats[number]

    def _with(self, number: int, seat: Seat) -> Seats:
        return (*self.seats[:number], seat, *self.seats[number + 1 :])


def clean_name(typed: str) -> str:
    """One line of visible text, which may be empty."""
    visible = "".join(c for c in typed if c.isprintable() or c.isspace() or c in _JOINERS)
    name = unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Keep names to {LONGEST_NAME} letters or fewer.")
    return name
