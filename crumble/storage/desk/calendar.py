"""Published boards, as the desk looks them up."""

from collections.abc import Callable, Collection
from datetime import date

from sqlalchemy import Connection, delete, exists, func, select, true

from crumble.storage.boards import Published, Source, find
from crumble.storage.schema.play import boards, games

_PLAYED = exists().where(games.c.board_id == boards.c.id)


def between(connection: Connection, first: date, last: date, source: Source | None = None) -> list[Published]:
    from_source = boards.c.source == source.value if source else true()
    return find(connection, boards.c.day.between(first, last), from_source)


def played_between(connection: Connection, first: date, last: date) -> list[Published]:
    return find(connection, boards.c.day.between(first, last), _PLAYED)


def is_played(connection: Connection, day: date) -> bool:
    return connection.scalar(select(boards.c.id).where(boards.c.day == day, _PLAYED)) is not None


def is_played_before(connection: Connection, day: date) -> bool:
    return connection.scalar(select(boards.c.id).where(boards.c.day < day, _PLAYED).limit(1)) is not None


def is_begun_late(connection: Connection, day: date) -> bool:
    """Whether anyone began the last board before a day on that day, or after it."""
    last_board = select(boards.c.id).where(boards.c.day < day).order_by(boards.c.day.desc()).limit(1)
    late = select(games.c.id).where(games.c.board_id == last_board.scalar_subquery(), games.c.begun_on >= day)
    return connection.scalar(late.limit(1)) is not None


def lock_and_count_games(connection: Connection, days: Collection[date]) -> dict[date, int]:
    """The games on those of the days that have any. No other can begin until the transaction ends."""
    # A player's first move may be under way. Taking the lock waits for it, so that the count sees its game.
    connection.execute(select(boards.c.id).where(boards.c.day.in_(days)).with_for_update())
    query = (
        select(boards.c.day, func.count().label("games"))
        .join_from(boards, games)
        .where(boards.c.day.in_(days))
    )
    return {row.day: row.games for row in connection.execute(query.group_by(boards.c.day))}


def remove(connection: Connection, unplayed_days: Collection[date]) -> None:
    connection.execute(delete(boards).where(boards.c.day.in_(unplayed_days)))


def with_encores(connection: Connection, board_id: str) -> list[Published]:
    """Every appearance of a board's grid, mirrored or not."""
    lineage = connection.scalar(select(boards.c.lineage).where(boards.c.id == board_id))
    return find(connection, boards.c.lineage == lineage)


def titled(connection: Connection, matches: Callable[[str], bool]) -> list[Published]:
    titles = connection.scalars(select(boards.c.theme).distinct())
    return find(connection, boards.c.theme.in_([title for title in titles if matches(title)]))
