"""What follows from the calendar as it stands: the encores that are due, and each board's number.

Both are worked out when they are asked for, and come out the same each time until the calendar is changed.
So only a change need store anything: it first fixes the numbers that are out.
"""

from collections.abc import Mapping
from datetime import date, timedelta

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select

from crumble.days.encores import ENOUGH_FOR_EVERY_DAY, REST_DAYS, Appearance, choose_encores
from crumble.days.numbering import Numbering, days_between
from crumble.engine.board import Difficulty
from crumble.formats.owner_choices import OwnerChoices
from crumble.storage import board_days, owner_choices
from crumble.storage.boards import ON_THE_CALENDAR
from crumble.storage.prepared import Prepared
from crumble.storage.schema.calendar import day_numbers
from crumble.storage.schema.play import boards, voided_days
from crumble.storage.stored_boards import Source

_CAN_HAVE_ENCORE = (
    boards.c.reviewed
    & ~exists().where(voided_days.c.day == boards.c.day)
    & (boards.c.source != Source.ENCORE.value)
)
_ORIGINALS = select(boards.c.lineage).where(boards.c.day < bindparam("day"), _CAN_HAVE_ENCORE).distinct()
_ORIGINALS_COUNTED = Prepared(
    select(func.count()).select_from(_ORIGINALS.limit(ENOUGH_FOR_EVERY_DAY).subquery())
)


def days_with_boards(connection: Connection, last: date) -> set[date]:
    """The days up to `last` that have a board, or an encore that is due but not yet stored."""
    stored = _stored_days(connection, last)
    return stored.union(_encores_due(connection, stored, last))


def encores_due(connection: Connection, last: date) -> dict[date, date]:
    """The days up to `last` that are still to be given an encore, each with the day of its original."""
    first = connection.scalar(select(func.min(boards.c.day)))
    if first is None or board_days.are_all_filled(connection, first, last):
        return {}
    return _encores_due(connection, _stored_days(connection, last), last)


def is_sure_of_encore(connection: Connection, day: date) -> bool:
    """Whether there are so many boards before a day that it cannot stay blank. Quick enough for a peek."""
    return bool(_ORIGINALS_COUNTED(connection, day=day)[0][0] == ENOUGH_FOR_EVERY_DAY)


def numbers(connection: Connection, last: date) -> dict[date, int]:
    """The number of each day's board, up to a day or to the last that is fixed, whichever is later."""
    choices, fixed = owner_choices.read(connection), fixed_numbers(connection)
    days = days_with_boards(connection, max([last, *fixed]))
    # A number is let go with its board, unless that was withdrawn after people had played it.
    withdrawn = select(boards.c.former_day).where(boards.c.former_day >= choices.first_day, ~boards.c.hidden)
    if not choices.shipped_boards:
        withdrawn = withdrawn.where(boards.c.source == Source.ADMIN.value)
    held = days.union(connection.scalars(withdrawn))
    fixed = {day: number for day, number in fixed.items() if day in held}
    return _numbering(fixed, choices).of(days.union(fixed))


def numbering(connection: Connection) -> Numbering:
    return _numbering(fixed_numbers(connection), owner_choices.read(connection))


def fixed_numbers(connection: Connection) -> dict[date, int]:
    return {row.day: row.number for row in connection.execute(select(day_numbers))}


def fix_numbers(connection: Connection, fixed: Mapping[date, int]) -> None:
    """Store these numbers in place of all that were fixed. The caller holds the desk's lock."""
    before = fixed_numbers(connection).items()
    if gone := [day for day, _ in before - fixed.items()]:
        connection.execute(delete(day_numbers).where(day_numbers.c.day.in_(gone)))
    if rows := [{"day": day, "number": number} for day, number in fixed.items() - before]:
        connection.execute(insert(day_numbers), rows)


def _numbering(fixed: Mapping[date, int], choices: OwnerChoices) -> Numbering:
    return Numbering(fixed, choices.first_day, choices.first_number)


def _stored_days(connection: Connection, last: date) -> set[date]:
    return set(connection.scalars(select(boards.c.day).where(boards.c.day <= last)).all())


def _encores_due(connection: Connection, stored: set[date], last: date) -> dict[date, date]:
    if not (stored and owner_choices.read(connection).encores):
        return {}
    empty = set(days_between(min(stored), last)) - stored
    if not empty:
        return {}
    columns = boards.c.day, boards.c.lineage, boards.c.difficulty, _CAN_HAVE_ENCORE
    near = ON_THE_CALENDAR, boards.c.day <= last + timedelta(days=REST_DAYS)
    calendar = [
        Appearance(day, lineage, Difficulty(difficulty), bool(can_have_encore))
        for day, lineage, difficulty, can_have_encore in connection.execute(select(*columns).where(*near))
    ]
    # Between No. 1 and No. 2 of a weekly site there is no number for an encore to have.
    return choose_encores(calendar, filter(numbering(connection).has_room_for, empty))
