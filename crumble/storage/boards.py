"""Published boards: one for each day."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, func, insert, select, update

from crumble.days.numbering import FIRST_DAY, board_number
from crumble.engine.board import Board, Difficulty
from crumble.formats.board_values import board_from_values, board_to_values
from crumble.storage import owner_choices
from crumble.storage.prepared import Prepared
from crumble.storage.tables import owner
from crumble.storage.tables.base import upsert
from crumble.storage.tables.play import boards, games, voided_days

BOARDS_AND_VOIDS = boards.outerjoin(voided_days, voided_days.c.day == boards.c.day)
# It is read in the same statement as a board's revision, so that the two agree.
_FIRST_DAY = select(owner.owner_choices.c.first_day).scalar_subquery().label("first_day")


class Source(StrEnum):
    SHIPPED = "shipped"
    ADMIN = "admin"
    ENCORE = "encore"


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
    first_day: date = field(default=FIRST_DAY, compare=False)
    """The site's, as last read from the database."""

    @property
    def number(self) -> int:
        return board_number(self.day, self.first_day)

    @classmethod
    def new(cls, day: date, board: Board, source: Source, *, reviewed: bool = True) -> "Published":
        return cls(_digest([day, board_to_values(board)]), day, board, board.difficulty, source, reviewed)


def _digest(value: object) -> str:
    return sha256(json.dumps(value, default=str).encode()).hexdigest()[:16]


def _rows(connection: Connection, to_store: Iterable[Published]) -> list[dict[str, Any]]:
    void_reasons, first_day = voids(connection), owner_choices.read(connection).first_day
    rows = map(_row, to_store)
    # Servers cache the day's void and number along with its board, so a change to any needs a new revision.
    return [row | {"revision": _digest([row, void_reasons.get(row["day"]), first_day])} for row in rows]


def _row(published: Published) -> dict[str, Any]:
    board = published.board
    return {
        "id": published.id,
        "day": published.day,
        "lineage": lineage(board),
        "source": published.source.value,
        "difficulty": published.difficulty.value,
        "reviewed": published.reviewed,
        **board_to_values(board),
        "byline": board.byline,
        "note": board.note,
    }


def lineage(board: Board) -> str:
    """The same for a board and its encores."""
    return _digest(min(board.rows, board.mirrored().rows))


def find(connection: Connection, *conditions: ColumnElement[bool]) -> list[Published]:
    """The boards that meet some conditions on the `boards` table, by day."""
    query = select(boards, voided_days.c.reason, _FIRST_DAY).select_from(BOARDS_AND_VOIDS)
    return [
        Published(
            row.id,
            row.day,
            board_from_values(row._mapping),
            Difficulty(row.difficulty),
            Source(row.source),
            row.reviewed,
            voided=row.reason is not None,
            revision=row.revision,
            void_reason=row.reason or "",
            first_day=row.first_day or FIRST_DAY,
        )
        for row in connection.execute(query.where(*conditions).order_by(boards.c.day))
    ]


def on_day(connection: Connection, day: date) -> Published | None:
    return next(iter(find(connection, boards.c.day == day)), None)


def sources_by_day(connection: Connection, first: date, last: date = date.max) -> dict[date, Source]:
    query = select(boards.c.day, boards.c.source).where(boards.c.day.between(first, last))
    return {day: Source(source) for day, source in connection.execute(query)}


def voids(connection: Connection) -> dict[date, str]:
    """Each voided day, whether or not it has a board, with the editor's reason."""
    return {row.day: row.reason for row in connection.execute(select(voided_days))}


def add(connection: Connection, published: Published) -> None:
    connection.execute(insert(boards), _rows(connection, [published]))


def add_where_free(connection: Connection, new_boards: Iterable[Published]) -> None:
    if rows := _rows(connection, new_boards):
        connection.execute(upsert(connection.dialect.name, boards).on_conflict_do_nothing(), rows)


def revise(connection: Connection, published: Published) -> None:
    """Store a correction. The board keeps its id, so games on it go on."""
    connection.execute(delete(voided_days).where(voided_days.c.day == published.day))
    if published.voided:
        connection.execute(insert(voided_days), {"day": published.day, "reason": published.void_reason})
    [row] = _rows(connection, [published])
    connection.execute(update(boards).where(boards.c.id == row.pop("id")).values(row))


def renumber(connection: Connection) -> None:
    """Give each board on the calendar a new revision, once the site's first day has changed."""
    rows = _rows(connection, find(connection, boards.c.day.is_not(None)))
    if revisions := [{"its_id": row["id"], "revision": row["revision"]} for row in rows]:
        connection.execute(update(boards).where(boards.c.id == bindparam("its_id")), revisions)


_HOLD = Prepared(
    select(boards.c.id)
    .where(boards.c.id == bindparam("id"), boards.c.revision == bindparam("revision"))
    .with_for_update(read=True)
)


def is_unchanged(connection: Connection, published: Published) -> bool:
    """Whether the board is still at this revision. If so, nobody can change it until the transaction ends."""
    return bool(_HOLD(connection, id=published.id, revision=published.revision))


def remove_if_unplayed(connection: Connection, board_id: str) -> bool:
    # A player's first move may be under way. Taking the lock waits for it, so that the delete sees its game.
    connection.execute(select(boards.c.id).where(boards.c.id == board_id).with_for_update())
    played = exists().where(games.c.board_id == board_id)
    return connection.execute(delete(boards).where(boards.c.id == board_id, ~played)).rowcount == 1


def longest_unused(connection: Connection, before: date, difficulty: Difficulty | None) -> Published | None:
    """The reviewed board from before a day whose last appearance, encores included, is longest ago."""
    is_voided = exists().where(voided_days.c.day == boards.c.day)
    appearances = boards.alias()
    last_used = select(func.max(appearances.c.day)).where(appearances.c.lineage == boards.c.lineage)
    query = (
        select(boards.c.day)
        .where(boards.c.day < before, boards.c.reviewed, ~is_voided, boards.c.source != Source.ENCORE.value)
        .order_by(last_used.scalar_subquery(), boards.c.day)
        .limit(1)
    )
    day = connection.scalar(query.where(boards.c.difficulty == difficulty.value) if difficulty else query)
    return on_day(connection, day) if day else None
