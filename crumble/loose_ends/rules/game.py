"""A game is its deal and its moves. Replaying them needs no word list and no randomness."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from crumble.loose_ends.rules.board import Board, BoardWord, Direction, Square
from crumble.loose_ends.rules.tiles import LEFTOVER_COST, RACK_SIZE, Deal


class Place(NamedTuple):
    square: Square
    letter: str
    words: tuple[BoardWord, ...]
    """The explanation of its whole row and its whole column."""


class Pass(NamedTuple):
    white: str | None = None
    """After a swap, the white bag with the old rack shuffled in. Secret, like the deal."""


Move = Place | Pass


class Turn(NamedTuple):
    """A move as everyone saw it."""

    seat: int
    placed: Place | None
    cost: int = 0
    swapped: bool = False


class Count(NamedTuple):
    leftovers: tuple[int, ...]
    """What each seat pays for the tiles left on its rack."""
    totals: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Game:
    """Everything, secrets included. Players are shown `view.seat_view`. Seats count from 0, who starts."""

    racks: tuple[str, ...]
    red: str
    white: str
    board: Board = Board()  # noqa: RUF009 (it is immutable)
    history: tuple[Turn, ...] = ()
    to_move: int | None = 0
    """None once the game is over."""
    passes: int = 0
    """How many there have been since the last tile."""

    @property
    def turn(self) -> int:
        """How many moves have been made."""
        return len(self.history)

    @property
    def finished(self) -> bool:
        return self.to_move is None

    @property
    def paid(self) -> tuple[int, ...]:
        seats = range(len(self.racks))
        return tuple(sum(turn.cost for turn in self.history if turn.seat == seat) for seat in seats)

    @property
    def final_count(self) -> Count | None:
        if not self.finished:
            return None
        leftovers = tuple(LEFTOVER_COST * len(rack) for rack in self.racks)
        totals = tuple(paid + left for paid, left in zip(self.paid, leftovers, strict=True))
        winners = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
        return Count(leftovers, totals, winners)

    def standing_words(self, direction: Direction, line: int) -> tuple[BoardWord, ...]:
        """The words last imagined for a row or column. No tile has joined it since, so they still fit."""
        for turn in reversed(self.history):
            if turn.placed and direction.locate(turn.placed.square)[0] == line:
                return tuple(word for word in turn.placed.words if word.direction is direction)
        return ()

    def with_words(self, allowed: Callable[[str], bool]) -> "Game":
        """The game without the words that have left the list since they were imagined. Its tiles all stay."""

        def shown(turn: Turn) -> Turn:
            if turn.placed is None or all(allowed(word.text) for word in turn.placed.words):
                return turn
            words = tuple(word for word in turn.placed.words if allowed(word.text))
            return turn._replace(placed=turn.placed._replace(words=words))

        return replace(self, history=tuple(map(shown, self.history)))

    def after(self, move: Move) -> "Game":
        """The game after a move that `play` has allowed, now or in the past."""
        seat = self.to_move
        if seat is None:
            raise ValueError("A finished game takes no more moves.")
        rack = self.racks[seat]
        if isinstance(move, Place):
            turn = Turn(seat, move, self.board.cost(move.square))
            game = replace(self, board=self.board.with_tile(move.square, move.letter), passes=0)
            game = game._filled(seat, rack.replace(move.letter, "", 1))
        else:
            turn = Turn(seat, None, swapped=move.white is not None)
            game = replace(self, passes=self.passes + 1)
            if move.white is not None:
                game = game._filled(seat, "")
                # Bags that held less than a rack leave the player short, so they draw again.
                game = replace(game, white=move.white)._filled(seat, game.racks[seat])
        return replace(game, history=(*self.history, turn), to_move=game._seat_after(seat))

    def _filled(self, seat: int, kept: str) -> "Game":
        red = self.red[: RACK_SIZE - len(kept)]
        white = self.white[: RACK_SIZE - len(kept) - len(red)]
        racks = (*self.racks[:seat], kept + red + white, *self.racks[seat + 1 :])
        return replace(self, racks=racks, red=self.red[len(red) :], white=self.white[len(white) :])

    def _seat_after(self, seat: int) -> int | None:
        # A player with no tiles left could only pass, so is not asked to.
        playing = [other for other, rack in enumerate(self.racks) if rack]
        rounds = 2 if self.red or self.white else 1
        if self.passes >= rounds * len(playing):
            return None
        return next((other for other in playing if other > seat), playing[0])


def replay(deal: Deal, moves: Iterable[Move] = ()) -> Game:
    game = Game(("",) * deal.seats, deal.red, deal.white)
    for seat in range(deal.seats):
        game = game._filled(seat, "")
    return reduce(Game.after, moves, game)
