"""Encores: unless the owner has turned them off, a day that has no board gets an old one, mirrored."""

from dataclasses import replace
from datetime import date
from functools import partial

from sqlalchemy import Connection

from crumble.days.numbering import days_between
from crumble.days.rotation import due_difficulty
from crumble.services.site import Site
from crumble.storage import boards, former_boards, owner_choices
from crumble.storage.boards import Published, Source
from crumble.storage.desk.lock import lock_desk


async def fill_blank_days(site: Site, first: date, last: date, today: date) -> None:
    """Give each day of a span that lacks a board an encore. Days outside board 1 to today are left alone."""
    choices = await site.database.peek(owner_choices.read)
    if not choices.encores:
        return
    first, last = max(first, choices.first_day), min(last, today)
    filled = await site.database.read(lambda db: boards.sources_by_day(db, first, last))
    blank = [day for day in days_between(first, last) if day not in filled]
    # On a site with no board yet, every visit would otherwise queue for the writer.
    if not blank or not await site.database.peek(lambda db: boards.can_have_encore(db, today)):
        return
    for day in blank:
        await site.database.write(partial(_reissue, day=day, today=today))


def _reissue(connection: Connection, day: date, today: date) -> None:
    # Without the lock, a word could be freed on the original just after we copied it, and stay a decoy here.
    lock_desk(connection)
    choices = owner_choices.read(connection)
    # The owner may just have changed them, or another server filled the day.
    if not choices.encores or day < choices.first_day or boards.on_day(connection, day):
        return
    # The first days have no past of their own to draw on, so they may borrow from any day before today.
    original = (
        boards.longest_unused(connection, day, due_difficulty(day))
        or boards.longest_unused(connection, today, due_difficulty(day))
        or boards.longest_unused(connection, today, None)
    )
    if original:
        encore = Published.new(day, original.board.mirrored(), Source.ENCORE)
        former_boards.put_on(connection, replace(encore, difficulty=original.difficulty))
