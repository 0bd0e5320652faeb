"""Days that have no board because encores are off, or had none at the time."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import Connection, func, select

from crumble.days.numbering import days_between
from crumble.storage import owner_choices
from crumble.storage.schema.base import upsert
from crumble.storage.schema.calendar import blank_days, calendar_changes
from crumble.storage.schema.play import boards


def up_to(connection: Connection, last: date) -> set[date]:
    remembered = set(connection.scalars(select(blank_days.c.day)))
    choices = owner_choices.read(connection)
    return remembered if choices.encores else remembered | without_board(connection, choices.first_day, last)


def without_board(connection: Connection, first: date, last: date) -> set[date]:
    filled = connection.scalars(select(boards.c.day).where(boards.c.day.between(first, last)))
    return set(days_between(first, last)).difference(filled)


def remember(connection: Connection, days: Iterable[date]) -> None:
    if rows := [{"day": day} for day in days]:
        connection.execute(upsert(connection.dialect.name, blank_days).on_conflict_do_nothing(), rows)


def last_calendar_change(connection: Connection) -> date | None:
    day: date | None = connection.scalar(select(func.max(calendar_changes.c.day)))
    return day


def record_calendar_change(connection: Connection, day: date) -> None:
    connection.execute(
        upsert(connection.dialect.name, calendar_changes).on_conflict_do_nothing(), {"day": day}
    )
