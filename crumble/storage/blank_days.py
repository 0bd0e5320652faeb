"""The days that break no streak, because there was no board to play."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import Connection, func, insert, select

from crumble.days.numbering import days_between
from crumble.storage import owner_choices, timetable
from crumble.storage.schema.calendar import past_days
from crumble.storage.schema.play import boards


def up_to(connection: Connection, last: date) -> set[date]:
    first_day = owner_choices.read(connection).first_day
    first = min(first_day, connection.scalar(select(func.min(boards.c.former_day))) or first_day)
    empty = set(days_between(first, last)) - timetable.days_with_boards(connection, last)
    was_blank = {row.day: row.was_blank for row in connection.execute(select(past_days))}
    return {day for day in empty | was_blank.keys() if was_blank.get(day, True)}


def remember(connection: Connection, was_blank: Mapping[date, bool]) -> None:
    """The first word on a day stands."""
    known = set(connection.scalars(select(past_days.c.day)))
    if rows := [{"day": day, "was_blank": was_blank[day]} for day in was_blank.keys() - known]:
        connection.execute(insert(past_days), rows)
