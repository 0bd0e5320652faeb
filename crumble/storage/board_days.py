"""Which days have a board."""

from datetime import date

from sqlalchemy import Connection, bindparam, func, select

from crumble.storage.prepared import Prepared
from crumble.storage.schema.play import boards

_NEAREST = Prepared(
    select(
        select(func.max(boards.c.day)).where(boards.c.day <= bindparam("day")).scalar_subquery(),
        select(func.min(boards.c.day)).where(boards.c.day > bindparam("day")).scalar_subquery(),
    )
)
_FILLED = Prepared(
    select(func.count(boards.c.day)).where(boards.c.day.between(bindparam("first"), bindparam("last")))
)


def nearest(connection: Connection, day: date) -> tuple[date | None, date | None]:
    """The last up to and including a day, and the first after it."""
    # SQLite's driver gives a date as text.
    [(latest, following)] = _NEAREST(connection, day=day)
    return latest and date.fromisoformat(str(latest)), following and date.fromisoformat(str(following))


def are_all_filled(connection: Connection, first: date, last: date) -> bool:
    """Most days have a board, and counting them is far quicker than working out the calendar."""
    [(filled,)] = _FILLED(connection, first=first, last=last)
    return bool(filled > (last - first).days)
