"""Encores: unless the owner has turned them off, a day that has no board gets an old one, mirrored."""

from dataclasses import replace
from datetime import date
from functools import partial

from sqlalchemy import Connection

from crumble.services.site import Site, current_choices
from crumble.storage import boards, former_boards, timetable
from crumble.storage.desk.lock import lock_desk
from crumble.storage.stored_boards import Published, Source


async def store_encores(site: Site, last: date) -> None:
    """Store the encores that are due up to a day, which must be out."""
    if not (await current_choices(site)).encores:
        return
    # Looking first keeps visits to a blank day from queueing for the writer.
    if await site.database.read(partial(timetable.encores_due, last=last)):
        await site.database.write(partial(_reissue, last=last))


def _reissue(connection: Connection, last: date) -> None:
    # Without the lock, a word could be freed on the original just after we copied it, and stay a decoy here.
    lock_desk(connection)
    for day, its_original in timetable.encores_due(connection, last).items():
        if original := boards.on_day(connection, its_original):
            encore = Published.new(day, original.board.mirrored(), Source.ENCORE)
            former_boards.put_on(connection, replace(encore, difficulty=original.difficulty))
