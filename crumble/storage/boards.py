"""Published boards: one for each day, those that have left the calendar, and those shared by link."""

import json
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, StrEnum, auto
from hashlib import sha256
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    bindparam,
    case,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from crumble.engine.board import Board, Difficulty
from crumble.formats.board_values import board_from_values, board_to_values
from crumble.formats.owner_choices import OwnerChoices
from crumble.storage.prepared import Prepared
from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import boards, games, voided_days
from crumble.storage.schema.shared_links import shared_links

ON_THE_CALENDAR = boards.c.day.is_not(None)
BY_LINK = boards.c.link_id.is_not(None)
PLAYED = exists().where(games.c.board_id == boards.c.id)
ITS_DAY = func.coalesce(boards.c.day, boards.c.former_day)
"""The day that a board has or had. It is null for one shared by link."""
FORMER_CODE = case((boards.c.former_day.is_not(None), boards.c.code))
"""Null unless the board has left the calendar."""
BOARDS_AND_VOIDS = boards.outerjoin(voided_days, voided_days.c.day == ITS_DAY)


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


def _digest(value: object) -> str:
    return sha256(json.dumps(value, default=str).encode()).hexdigest()[:16]


def _row(published: StoredBoard) -> dict[str, Any]:
    board = published.board
    where: dict[str, Any]
    if isinstance(published, Published):
        on, off = (published.day, None) if published.is_on_calendar else (None, published.day)
        where = {"day": on, "former_day": off, "hidden": published.standing is Standing.HIDDEN}
        # A board that comes back keeps its code, for the pages that were opened by it.
        where |= {"code": former_code(published.day, published.id), "source": published.source.value}
    else:
        where = {"day": None, "source": Source.ADMIN.value, "code": published.code}
        where |= {"link_id": published.link_id, "place": published.place}
    return {
        "id": published.id,
        **where,
        "revision": secrets.token_hex(8),
        "lineage": lineage(board),
        "difficulty": published.difficulty.value,
        "reviewed": published.reviewed,
        "byline": "",
        "note": "",
        "annotated": [],
        "near": [],
        **board_to_values(board),
    }


def lineage(board: Board) -> str:
    """A hash of a grid, which is the same for a board and its encores."""
    return _digest(min(board.rows, board.mirrored().rows))


def find(connection: Connection, *conditions: ColumnElement[bool]) -> list[Published]:
    """The calendar's boards that meet some conditions on the `boards` table, by day."""
    return [_published(row) for row in _select(connection, ON_THE_CALENDAR, *conditions)]


def find_dated(connection: Connection, *conditions: ColumnElement[bool]) -> list[Published]:
    """Like `find`, but with the boards that have left the calendar too."""
    return [_published(row) for row in _select(connection, ~BY_LINK, *conditions)]


def find_unlisted(connection: Connection, *conditions: ColumnElement[bool]) -> list[Unlisted]:
    return [_unlisted(row) for row in _select(connection, BY_LINK, *conditions)]


def find_stored(connection: Connection, *conditions: ColumnElement[bool]) -> list[StoredBoard]:
    """Boards of every kind."""
    return [_unlisted(row) if row.link_id else _published(row) for row in _select(connection, *conditions)]


def _select(connection: Connection, *conditions: ColumnElement[bool]) -> Iterable[Row[*tuple[Any, ...]]]:
    columns = boards, voided_days.c.reason, shared_links.c.shows, shared_links.c.small_letters
    with_links = BOARDS_AND_VOIDS.outerjoin(shared_links, shared_links.c.id == boards.c.link_id)
    query = select(*columns).select_from(with_links).where(*conditions)
    return connection.execute(query.order_by(ITS_DAY, boards.c.link_id, boards.c.place, boards.c.id))


def _published(row: Row[*tuple[Any, ...]]) -> Published:
    return Published(
        row.id,
        row.day or row.former_day,
        board_from_values(row._mapping),
        Difficulty(row.difficulty),
        Source(row.source),
        row.reviewed,
        voided=row.reason is not None,
        revision=row.revision,
        void_reason=row.reason or "",
        standing=Standing.ON_CALENDAR if row.day else Standing.HIDDEN if row.hidden else Standing.WITHDRAWN,
    )


def _unlisted(row: Row[*tuple[Any, ...]]) -> Unlisted:
    board, difficulty = board_from_values(row._mapping), Difficulty(row.difficulty)
    where, choices = (row.link_id, row.place), (Shows(row.shows), row.small_letters)
    return Unlisted(row.id, row.code, board, difficulty, *where, row.reviewed, row.revision, *choices)


def on_day(connection: Connection, day: date) -> Published | None:
    return next(iter(find(connection, boards.c.day == day)), None)


def latest(connection: Connection, last: date, count: int) -> list[Published]:
    """The last few boards up to a day, newest first."""
    days = select(boards.c.day).where(boards.c.day <= last).order_by(boards.c.day.desc()).limit(count)
    return find(connection, boards.c.day.in_(connection.scalars(days).all()))[::-1]


def stored_at(connection: Connection, day: DayOrCode) -> StoredBoard | None:
    column = boards.c.code if isinstance(day, str) else boards.c.day
    return next(iter(find_stored(connection, column == day)), None)


def exported_as(row: Row[*tuple[Any, ...]]) -> dict[str, object]:
    """How a player's export names a board: by its day, or by its theme if it has none."""
    return {"date": row.day} if row.day else {"date": None, "theme": row.theme}


def sources_by_day(connection: Connection, first: date, last: date = date.max) -> dict[date, Source]:
    query = select(boards.c.day, boards.c.source).where(boards.c.day.between(first, last))
    return {day: Source(source) for day, source in connection.execute(query)}


_VOIDS = select(voided_days)


def voids(connection: Connection) -> dict[date, str]:
    """Each voided day, whether or not it has a board, with the editor's reason."""
    return {row.day: row.reason for row in connection.execute(_VOIDS)}


def add(connection: Connection, published: StoredBoard) -> None:
    connection.execute(insert(boards), _row(published))


def add_where_free(connection: Connection, new_boards: Iterable[Published]) -> None:
    if rows := list(map(_row, new_boards)):
        connection.execute(upsert(connection.dialect.name, boards).on_conflict_do_nothing(), rows)


def revise(connection: Connection, published: StoredBoard) -> None:
    """Store a correction. The board keeps its id, so games on it go on."""
    if isinstance(published, Published):
        connection.execute(delete(voided_days).where(voided_days.c.day == published.day))
        if published.voided:
            connection.execute(insert(voided_days), {"day": published.day, "reason": published.void_reason})
    store(connection, [published])


def store(connection: Connection, changed: Iterable[StoredBoard]) -> None:
    """Write boards of one kind over their rows. That waits for any game which is finishing on one."""
    if rows := [{"its_id": row.pop("id"), **row} for row in map(_row, changed)]:
        connection.execute(update(boards).where(boards.c.id == bindparam("its_id")), rows)


def forget_cached(connection: Connection) -> None:
    """Make every server read the calendar's boards again, as when their numbers have changed."""
    connection.execute(
        update(boards).where(ON_THE_CALENDAR).values(revision=boards.c.id + secrets.token_hex(4))
    )


_HOLD = Prepared(
    select(boards.c.id)
    .where(boards.c.id == bindparam("id"), boards.c.revision == bindparam("revision"))
    .with_for_update(read=True)
)


def is_unchanged(connection: Connection, published: StoredBoard) -> bool:
    """Whether the board is still at this revision. If so, nobody can change it until the transaction ends."""
    return bool(_HOLD(connection, id=published.id, revision=published.revision))


def remove_if_unplayed(connection: Connection, board_id: str) -> bool:
    # A player's first move may be under way. Taking the lock waits for it, so that the delete sees its game.
    connection.execute(select(boards.c.id).where(boards.c.id == board_id).with_for_update())
    return connection.execute(delete(boards).where(boards.c.id == board_id, ~PLAYED)).rowcount == 1
