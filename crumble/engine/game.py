"""A game: a board and the moves made on it. Everything else about it is derived here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from crumble.engine.board import Board
from crumble.engine.grid import Route
from crumble.engine.scoring import score_for
from crumble.engine.solver import Position

CLEARED_BOARD = Position(0, frozenset())


class Verdict(StrEnum):
    CLEARED = "cleared"
    OTHER_ROUTE = "other_route"
    NOT_YET = "not_yet"
    ALREADY_FOUND = "already_found"
    KNOWN_DECOY = "known_decoy"
    DECOY = "decoy"
    FITS_THEME = "fits_theme"
    NOT_A_WORD = "not_a_word"
    HINT = "hint"
    NOTHING_TO_HINT = "nothing_to_hint"
    SHOWN = "shown"


class Move(NamedTuple):
    """A move that changed the game. A hint's route is the tiles numbered so far.

    A `shown` move has no word or route. It marks that all the moves after it were made for the player.
    """

    verdict: Verdict
    word: str
    route: Route


@dataclass(frozen=True, slots=True)
class Game:
    board: Board
    position: Position
    moves: tuple[Move, ...] = ()
    held: frozenset[str] = frozenset()
    """Words that were answered "not yet"."""
    charged: tuple[str, ...] = ()
    numbered: Mapping[str, Route] = field(default_factory=dict)
    """The tiles that hints have numbered for each word, earliest-begun word first."""
    hints: int = 0

    @property
    def turn(self) -> int:
        return len(self.moves)

    @property
    def mistakes(self) -> int:
        return self.hints + len(self.charged)

    @property
    def score(self) -> int:
        return score_for(self.mistakes)

    @property
    def finished(self) -> bool:
        return not self.position.words

    @property
    def shown(self) -> bool:
        """Whether the player asked to be shown the rest."""
        return self.finished and any(move.verdict is Verdict.SHOWN for move in self.moves)

    def can_take(self, word: str) -> bool:
        """Whether some path takes the word now and leaves the board clearable."""
        return word in self.position.words and bool(self.board.solver.safe_routes(self.position, word))

    def after(self, *moves: Move) -> "Game":
        """The game once these moves, already judged, are made."""
        position, held, charged, hints = self.position, self.held, self.charged, self.hints
        numbered = dict(self.numbered)
        for verdict, word, route in moves:
            if verdict is Verdict.CLEARED:
                position = position.after(word, route)
                if len(position.words) == 1:
                    position = CLEARED_BOARD
            elif verdict is Verdict.NOT_YET:
                held |= {word}
            elif verdict is Verdict.HINT:
                numbered[word] = route
                hints += 1
            elif word in self.board.decoys:  # one forgiven since it was traced is no longer charged
                charged += (word,)
        return Game(self.board, position, self.moves + moves, held, charged, numbered, hints)


def replay(board: Board, moves: Iterable[Move] = ()) -> Game:
    """The game after some stored moves. Nothing is judged again, so the board is not solved."""
    return Game(board, board.start).after(*moves)
