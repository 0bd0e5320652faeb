"""The days that break no streak, because there was no board to play."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import Connection, bindparam, func, insert, select

from crumble.days.numbering import days_between
from crumble.storage import board_days, owner_choices, timetable
from crumble.storage.schema.calendar import past_days
from crumble.storage.schema.play import boards

_FIRST_FORMER_DAY = select(func.min(boards.c.former_day))
_PAST_DAYS = select(past_days).where(past_days.c.day >= bindparam("first"))


def up_to(connection: Connection, last: date, since: date = date.min) -> set[date]:
    first_day = owner_choices.read(connection).first_day
    first = since if since >= first_day else min(first_day, connection.scalar(_FIRST_FORMER_DAY) or first_day)
    empty = set[date]()
    if not board_days.are_all_filled(connection, first, last):
        empty = set(days_between(first, last)) - timetable.days_with_boards(connection, last)
    was_blank = {row.day: row.was_blank for row in connection.execute(_PAST_DAYS, {"first": since})}
    return {day for day in empty | was_blank.keys() if was_blank.get(day, True)}


def remember(connection: Connection, was_blank: Mapping[date, bool]) -> None:
    """Record whether each day was blank, unless that is on record already."""
    known = set(connection.scalars(select(past_days.c.day)))
    if rows := [{"day": day, "was_blank": was_blank[day]} for day in was_blank.keys() - known]:
        connection.execute(insert(past_days), rows)
