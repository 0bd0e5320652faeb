"""Reading and writing the `boards` table, whose rows are the values in `stored_boards.py`."""

import secrets
from collections.abc import Iterable
from datetime import date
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

from crumble.engine.board import Difficulty
from crumble.formats.board_values import board_from_values, board_to_values
from crumble.storage.prepared import Prepared
from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import boards, games, voided_days
from crumble.storage.schema.shared_links import shared_links
from crumble.storage.stored_boards import (
    DayOrCode,
    Published,
    Shows,
    Source,
    Standing,
    StoredBoard,
    Unlisted,
    former_code,
    lineage,
)

ON_THE_CALENDAR = boards.c.day.is_not(None)
BY_LINK = boards.c.link_id.is_not(None)
PLAYED = exists().where(games.c.board_id == boards.c.id)
ITS_DAY = func.coalesce(boards.c.day, boards.c.former_day)
"""The day that a board has or had. It is null for one shared by link."""
FORMER_CODE = case((boards.c.former_day.is_not(None), boards.c.code))
"""Null unless the board has left the calendar."""
BOARDS_AND_VOIDS = boards.outerjoin(voided_days, voided_days.c.day == ITS_DAY)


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
