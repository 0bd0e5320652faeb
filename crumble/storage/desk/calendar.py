"""Published boards, as the desk looks them up."""

from collections.abc import Callable
from datetime import date

from sqlalchemy import Connection, exists, select, true

from crumble.storage.boards import Published, Source, find
from crumble.storage.tables.play import boards, games

_PLAYED = exists().where(games.c.board_id == boards.c.id)


def between(connection: Connection, first: date, last: date, source: Source | None = None) -> list[Published]:
    from_source = boards.c.source == source.value if source else true()
    return find(connection, boards.c.day.between(first, last), from_source)


def played_between(connection: Connection, first: date, last: date) -> list[Published]:
    return find(connection, boards.c.day.between(first, last), _PLAYED)


def is_played(connection: Connection, day: date) -> bool:
    return connection.scalar(select(boards.c.id).where(boards.c.day == day, _PLAYED)) is not None


def with_encores(connection: Connection, board_id: str) -> list[Published]:
    """Every appearance of a board's grid, mirrored or not."""
    lineage = connection.scalar(select(boards.c.lineage).where(boards.c.id == board_id))
    return find(connection, boards.c.lineage == lineage)


def titled(connection: Connection, matches: Callable[[str], bool]) -> list[Published]:
    titles = connection.scalars(select(boards.c.theme).distinct())
    return find(connection, boards.c.theme.in_([title for title in titles if matches(title)]))
