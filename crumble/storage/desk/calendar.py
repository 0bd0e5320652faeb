"""Published boards, as the desk looks them up."""

from datetime import date

from sqlalchemy import Connection, func, select, true

from crumble.storage.boards import BY_LINK, ITS_DAY, PLAYED, find, find_dated
from crumble.storage.schema.play import boards, games
from crumble.storage.stored_boards import Published, Source


def between(connection: Connection, first: date, last: date, source: Source | None = None) -> list[Published]:
    from_source = boards.c.source == source.value if source else true()
    return find(connection, boards.c.day.between(first, last), from_source)


def played_between(connection: Connection, first: date, last: date) -> set[date]:
    return set(connection.scalars(select(boards.c.day).where(boards.c.day.between(first, last), PLAYED)))


def first_played_day(connection: Connection) -> date | None:
    day: date | None = connection.scalar(select(func.min(ITS_DAY)).where(~BY_LINK, PLAYED))
    return day


def is_begun_late(connection: Connection, day: date) -> bool:
    """Whether anyone began the last board before a day on that day, or after it."""
    last_board = select(boards.c.id).where(boards.c.day < day).order_by(boards.c.day.desc()).limit(1)
    late = select(games.c.id).where(games.c.board_id == last_board.scalar_subquery(), games.c.begun_on >= day)
    return connection.scalar(late.limit(1)) is not None


def with_encores(connection: Connection, board_id: str) -> list[Published]:
    """Every appearance of a board's grid, mirrored or not, on the calendar or off it."""
    lineage = connection.scalar(select(boards.c.lineage).where(boards.c.id == board_id))
    return find_dated(connection, boards.c.lineage == lineage)
