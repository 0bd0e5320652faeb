"""Never a blank day: one that has no board gets an old one, mirrored."""

from dataclasses import replace
from datetime import date
from functools import partial

from sqlalchemy import Connection

from crumble.days.numbering import FIRST_DAY, days_between
from crumble.days.rotation import due_difficulty
from crumble.services.site import Site
from crumble.storage import boards
from crumble.storage.boards import Published, Source
from crumble.storage.desk.lock import lock_desk


async def fill_blank_days(site: Site, first: date, last: date, today: date) -> None:
    """Give each day of a span that lacks a board an encore. Days outside board 1 to today are left alone."""
    first, last = max(first, FIRST_DAY), min(last, today)
    filled = await site.database.read(lambda db: boards.sources_by_day(db, first, last))
    for day in days_between(first, last):
        if day not in filled:
            await site.database.write(partial(_reissue, day=day, today=today))


def _reissue(connection: Connection, day: date, today: date) -> None:
    # Without the lock, a word could be freed on the original just after we copied it, and stay a decoy here.
    lock_desk(connection)
    # The first days have no past of their own to draw on, so they may borrow from any day before today.
    original = (
        boards.longest_unused(connection, day, due_difficulty(day))
        or boards.longest_unused(connection, today, due_difficulty(day))
        or boards.longest_unused(connection, today, None)
    )
    if original:
        encore = Published.new(day, original.board.mirrored(), Source.ENCORE)
        # If another server has just filled the day, its board stands.
        boards.add_where_free(connection, [replace(encore, difficulty=original.difficulty)])
