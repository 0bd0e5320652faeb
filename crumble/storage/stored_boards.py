"""The kinds of stored board: one that has or had a day, and one that is shared by link."""

import json
import re
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, StrEnum, auto
from hashlib import sha256

from crumble.engine.board import Board, Difficulty
from crumble.formats.board_values import board_to_values
from crumble.formats.owner_choices import OwnerChoices

DayOrCode = date | str
"""What stands for a board in its address."""


def former_code(day: date, board_id: str) -> str:
    """The code by which a board is opened once it has left the calendar."""
    return f"{day}-{board_id}"


def is_former_code(text: str) -> bool:
    return bool(re.fullmatch(r"\d{4}-\d\d-\d\d-[0-9a-f]{16}", text))


class Standing(Enum):
    ON_CALENDAR = auto()
    HIDDEN = auto()
    """Off the calendar until the owner's choices allow it back."""
    WITHDRAWN = auto()
    """Withdrawn or replaced, and kept for those who have begun it."""


class Source(StrEnum):
    SHIPPED = "shipped"
    ADMIN = "admin"
    ENCORE = "encore"


class Shows(StrEnum):
    """What a link's players are told of its words before they find them."""

    CLUES = "clues"
    WORDS = "words"
    NEITHER = "neither"


@dataclass(frozen=True)
class Published:
    id: str
    day: date
    board: Board
    difficulty: Difficulty
    """Frozen at publication: forgiving a decoy does not change it."""
    source: Source
    reviewed: bool = True
    voided: bool = False
    revision: str = field(default="", compare=False)
    """As last read from the database; storing the board works out a new one."""
    void_reason: str = ""
    """Like `voided`, this is the day's, and passes to any board that is put there."""
    number: int | None = field(default=None, compare=False)
    """Set only on a board that is read to be shown to players. It comes from `timetable.numbers`."""
    standing: Standing = Standing.ON_CALENDAR

    @property
    def is_on_calendar(self) -> bool:
        return self.standing is Standing.ON_CALENDAR

    @property
    def day_or_code(self) -> DayOrCode:
        return self.day if self.is_on_calendar else former_code(self.day, self.id)

    def is_same_puzzle(self, other: "Published") -> bool:
        """Whether a game on one can be replayed on the other."""
        return self.board.rows == other.board.rows and set(self.board.words) == set(other.board.words)

    def is_left_out_by(self, choices: OwnerChoices) -> bool:
        is_unwanted = self.source is Source.SHIPPED and not choices.shipped_boards
        return is_unwanted or self.day < choices.first_day

    @classmethod
    def new(cls, day: date, board: Board, source: Source, *, reviewed: bool = True) -> "Published":
        return cls(_digest([day, board_to_values(board)]), day, board, board.difficulty, source, reviewed)


@dataclass(frozen=True)
class Unlisted:
    """A board that is shared by link. It has a code in place of a day, and no number."""

    id: str
    code: str
    board: Board
    difficulty: Difficulty
    link_id: int
    place: int
    """Among the link's boards, from 1."""
    reviewed: bool = True
    revision: str = field(default="", compare=False)
    shows: Shows = field(default=Shows.NEITHER, compare=False)
    small_letters: bool = field(default=False, compare=False)
    """This and `shows` are the link's, as read from the database."""

    @property
    def day_or_code(self) -> DayOrCode:
        return self.code

    @classmethod
    def new(cls, code: str, board: Board, link_id: int, place: int, *, reviewed: bool) -> "Unlisted":
        return cls(
            _digest([link_id, place, board.rows]), code, board, board.difficulty, link_id, place, reviewed
        )


StoredBoard = Published | Unlisted


def lineage(board: Board) -> str:
    """A hash of a grid, which is the same for a board and its encores."""
    return _digest(min(board.rows, board.mirrored().rows))


def _digest(value: object) -> str:
    return sha256(json.dumps(value, default=str).encode()).hexdigest()[:16]
