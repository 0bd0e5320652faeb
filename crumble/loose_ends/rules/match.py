"""A match: a game, and who plays it.

No seat ever belongs to a second person, so each move is either that person's or the stand-in's. That is all
that is recorded of who moved, and so a name that leaves its seat leaves the log too.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from crumble.loose_ends.rules.game import Game, Move
from crumble.loose_ends.rules.names import seat_names
from crumble.loose_ends.rules.seats import Seats, SeatState, held_by, kept_for
from crumble.loose_ends.rules.view import SeatView, seat_view
from crumble.typed_names import is_blank

HAND_OVER_MINUTES = 3


class Mover(NamedTuple):
    name: str
    is_computer: bool


class Rematch(NamedTuple):
    """An unfinished game that was dealt from this match, for the same people."""

    id: str
    seats: Seats


@dataclass(frozen=True, slots=True)
class Match:
    id: str
    revision: int
    explain_yourself: bool
    seats: Seats
    game: Game
    stand_in_turns: frozenset[int] = frozenset()
    """The turns that the computer took in a seat that is not its own."""
    seconds_waited: float = 0
    """Since the last move or change of seats."""
    rematch_of: str | None = None
    rematches: tuple[Rematch, ...] = ()
    """One at most is dealt, but a stored match may have more."""

    @property
    def host(self) -> int | None:
        """The player who has been here longest, so that a match keeps a host when its first one leaves."""
        seated = [seat for seat in self.seats if seat.player is not None]
        return min(seated, key=lambda seat: seat.arrival).player if seated else None

    @property
    def open_seats(self) -> list[int]:
        """The seats that a friend has yet to take, even if the computer is standing in."""
        if self.game.finished:
            return []
        waiting = (SeatState.INVITED, SeatState.KEPT)
        return [number for number, seat in enumerate(self.seats) if seat.state in waiting]

    @property
    def free_seats(self) -> list[int]:
        """The open seats that nobody is playing."""
        return [number for number in self.open_seats if not self.seats[number].strength]

    @property
    def seat_for_newcomer(self) -> int | None:
        """The seat that an invitation gives: one that would hold up the game, before one with a stand-in."""
        unkept = (n for n in self.free_seats + self.open_seats if self.seats[n].state is SeatState.INVITED)
        return next(unkept, None)

    @property
    def seconds_to_wait(self) -> float | None:
        """How long until anyone may hand over the seat to move. None unless that is a person's."""
        if self.game.to_move is None or self.seats[self.game.to_move].strength:
            return None
        return max(60 * HAND_OVER_MINUTES - self.seconds_waited, 0)

    @property
    def names(self) -> list[str]:
        return seat_names(self.seats)

    @property
    def movers(self) -> list[Mover]:
        """Who made each move."""
        names = self.names

        def mover(turn: int, number: int) -> Mover:
            seat = self.seats[number]
            if seat.state is SeatState.COMPUTER:
                return Mover(names[number], True)
            if turn in self.stand_in_turns:
                person = names[number] if seat.player or seat.absentee else f"Player {number + 1}"
                return Mover(f"Computer (for {person})", True)
            return Mover(names[number] if seat.player else f"Player {number + 1} (left)", False)

        return [mover(turn, move.seat) for turn, move in enumerate(self.game.history)]

    def name_of(self, player: int | None) -> str:
        """The first name that was given on their device, if any."""
        names = (self.seats[number].name for number in held_by(self.seats, player))
        return next((name for name in names if not is_blank(name)), "")

    def has(self, player: int | None) -> bool:
        return bool(held_by(self.seats, player))

    def was_left_by(self, player: int | None) -> bool:
        """Whether someone on their device has left or declined a seat here."""
        gone = (SeatState.LEFT, SeatState.DECLINED)
        return player is not None and any(s.state in gone and s.absentee == player for s in self.seats)

    def played_by(self, player: int) -> list[int]:
        return [number for number in held_by(self.seats, player) if not self.seats[number].strength]

    def view_for(self, player: int, ready_for: int | None = None) -> SeatView:
        """What their device may show. If people share it, a rack shows only when asked for, on its turn."""
        own = self.played_by(player)
        if len(own) == 1:
            return seat_view(self.game, own[0])
        is_ready = ready_for == self.game.turn and self.game.to_move in own
        return seat_view(self.game, self.game.to_move if is_ready else None)

    def rematch_for(self, player: int) -> Rematch | None:
        """The rematch in which they have a seat, taken or kept."""
        theirs = (
            each for each in self.rematches if held_by(each.seats, player) or kept_for(each.seats, player)
        )
        return next(theirs, None)

    def after(self, move: Move) -> "Match":
        """The match after a move by whoever is playing the seat to move."""
        game = self.game.after(move)
        number, stand_in_turns = game.history[-1].seat, self.stand_in_turns
        if self.seats[number].strength and self.seats[number].state is not SeatState.COMPUTER:
            stand_in_turns |= {self.game.turn}
        return replace(self._revised(), game=game, stand_in_turns=stand_in_turns)

    def reseated(self, seats: Seats) -> "Match":
        return replace(self._revised(), seats=seats)

    def _revised(self) -> "Match":
        return replace(self, revision=self.revision + 1, seconds_waited=0)
