"""A table: a game, and who sits at it. Each change of seats gives the new seats, or refuses.

Who owns a seat is one thing, and who plays it another: the computer can stand in for any owner. No seat ever
belongs to a second person, so each move is either its seat's owner's or the stand-in's. That is all that is
recorded of who moved, and so a name that leaves its seat leaves the log too.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from crumble.errors import Refusal
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.game import Game, Move
from crumble.loose_ends.rules.view import SeatView, seat_view
from crumble.typed_names import clean_name

STAND_IN = Strength.MEDIUM
HAND_OVER_MINUTES = 3


class Owner(StrEnum):
    PERSON = "person"
    """The seat's player. If it has none, they have left for good."""
    INVITED = "invited"
    """A friend who has yet to arrive."""
    COMPUTER = "computer"


class Seat(NamedTuple):
    player: int | None = None
    name: str = ""
    strength: Strength | None = None
    """Set while the computer plays the seat, as its owner or as a stand-in."""
    arrival: int = 0
    """Lower for those who sat down earlier."""

    @property
    def first_owner(self) -> Owner:
        """Whose it is, if a game is dealt with this seat."""
        if self.player is not None:
            return Owner.PERSON
        return Owner.COMPUTER if self.strength else Owner.INVITED


Seats = tuple[Seat, ...]


class Mover(NamedTuple):
    name: str
    is_computer: bool


class Rematch(NamedTuple):
    """An unfinished game that was dealt from this table, for the same people."""

    id: str
    players: frozenset[int]
    has_room: bool


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    revision: int
    explain_yourself: bool
    seats: Seats
    game: Game
    owners: tuple[Owner, ...] = ()
    """One for each seat. A new table works them out from its seats."""
    stand_in_turns: frozenset[int] = frozenset()
    """The turns that the computer took in a seat that is not its own."""
    seconds_waited: float = 0
    """Since the last move or change of seats."""
    rematch_of: str | None = None
    rematches: tuple[Rematch, ...] = ()

    def __post_init__(self) -> None:
        if not self.owners:
            object.__setattr__(self, "owners", tuple(seat.first_owner for seat in self.seats))

    @property
    def host(self) -> int | None:
        """The player who has been here longest, so that a table keeps a host when its first one leaves."""
        seated = [seat for seat in self.seats if seat.player is not None]
        return min(seated, key=lambda seat: seat.arrival).player if seated else None

    @property
    def open_seats(self) -> list[int]:
        """Those that a friend may take, even if the computer is standing in."""
        if self.game.finished:
            return []
        return [number for number, owner in enumerate(self.owners) if owner is Owner.INVITED]

    @property
    def free_seats(self) -> list[int]:
        """The open seats that nobody is playing."""
        return [number for number in self.open_seats if not self.seats[number].strength]

    @property
    def seconds_to_wait(self) -> float | None:
        """Until anyone may hand over the seat to move. None unless the game is waiting for a person."""
        if self.game.to_move is None or self.seats[self.game.to_move].strength:
            return None
        return max(60 * HAND_OVER_MINUTES - self.seconds_waited, 0)

    @property
    def names(self) -> list[str]:
        """What to call each seat. Namesakes are told apart by their seats' numbers."""
        names = [
            seat.name or ("Computer" if seat.strength and seat.player is None else f"Player {number}")
            for number, seat in enumerate(self.seats, 1)
        ]
        uses = Counter(names)
        return [name if uses[name] == 1 else f"{name} {number}" for number, name in enumerate(names, 1)]

    @property
    def movers(self) -> list[Mover]:
        """Who made each move."""
        names = self.names

        def mover(turn: int, number: int) -> Mover:
            has_player = self.seats[number].player is not None
            if self.owners[number] is Owner.COMPUTER:
                return Mover(names[number], True)
            if turn in self.stand_in_turns:
                owner = names[number] if has_player else f"Player {number + 1}"
                return Mover(f"Computer (for {owner})", True)
            return Mover(names[number] if has_player else f"Player {number + 1} (left)", False)

        return [mover(turn, move.seat) for turn, move in enumerate(self.game.history)]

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

    def rematch_for(self, player: int) -> Rematch | None:
        """The one that they have joined, or else the one that is on offer."""
        joined = [rematch for rematch in self.rematches if player in rematch.players]
        on_offer = [rematch for rematch in self.rematches if rematch.has_room]
        return next(iter(joined + on_offer), None)

    def after(self, move: Move) -> "Table":
        """The table after a move by whoever is playing the seat to move."""
        game = self.game.after(move)
        number, stand_in_turns = game.history[-1].seat, self.stand_in_turns
        if self.seats[number].strength and self.owners[number] is not Owner.COMPUTER:
            stand_in_turns |= {self.game.turn}
        return replace(self._revised(), game=game, stand_in_turns=stand_in_turns)

    def reseated(self, seats: Seats) -> "Table":
        owners = tuple(
            owner if seat.player is None else Owner.PERSON
            for seat, owner in zip(seats, self.owners, strict=True)
        )
        return replace(self._revised(), seats=seats, owners=owners)

    def joined_by(self, player: int, name: str) -> Seats:
        """A seat that would hold up the game is filled before one that the computer is playing."""
        if not self.open_seats:
            raise Refusal(
                "This game is over." if self.game.finished else "Every seat at this table is taken."
            )
        number = (self.free_seats or self.open_seats)[0]
        return self._with(number, Seat(player, clean_name(name), arrival=self.revision + 1))

    def rejoined_by(self, player: int, earlier: "Table") -> Seats:
        """For a rematch: the seats that they had at the earlier table, or another if those are taken."""
        theirs = [number for number in self.open_seats if earlier.seats[number].player == player]
        if not theirs:
            return self.joined_by(player, earlier.name_of(player))
        return tuple(
            Seat(player, earlier.seats[number].name, arrival=self.revision + 1) if number in theirs else seat
            for number, seat in enumerate(self.seats)
        )

    def handed_over(self, player: int, number: int) -> Seats:
        seat = self._seat_in_play(number)
        if seat.strength:
            return self.seats
        holds_up_the_game = number == self.game.to_move and not self.seconds_to_wait
        if player != self.host and not holds_up_the_game:
            raise Refusal(
                "Only the host can hand a seat to the computer, "
                f"until it has held up the game for {HAND_OVER_MINUTES} minutes."
            )
        return self._with(number, seat._replace(strength=STAND_IN))

    def taken_back(self, player: int, number: int) -> Seats:
        seat = self._seat_in_play(number)
        if seat.player != player:
            raise Refusal("That seat is not yours.")
        return self._with(number, seat._replace(strength=None))

    def left_by(self, player: int) -> Seats:
        """Their name goes with them, and the computer plays on for anyone who stays."""
        vacated = Seat(strength=None if self.game.finished else STAND_IN)
        return tuple(vacated if seat.player == player else seat for seat in self.seats)

    def _revised(self) -> "Table":
        return replace(self, revision=self.revision + 1, seconds_waited=0)

    def _seat_in_play(self, number: int) -> Seat:
        if self.game.finished:
            raise Refusal("This game is over.")
        if number not in range(len(self.seats)):
            raise Refusal("This table has no such seat.")
        return self.seats[number]

    def _with(self, number: int, seat: Seat) -> Seats:
        return (*self.seats[:number], seat, *self.seats[number + 1 :])
