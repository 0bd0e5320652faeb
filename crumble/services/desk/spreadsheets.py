"""The themes of an upload: checking them against the site, and ordering a draft of each."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from sqlalchemy import Connection

from crumble.days.rotation import due_difficulty
from crumble.days.wording import spell_date
from crumble.errors import Refusal
from crumble.formats.theme_spreadsheet import ThemeRow
from crumble.making.orders import Order
from crumble.services.desk.board_orders import KEPT_FOR, add_job, new_batch
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.job_runner import start_waiting_jobs
from crumble.services.publishing import open_days, past_day_warning
from crumble.services.site import Site
from crumble.storage import boards
from crumble.storage.boards import Source
from crumble.storage.desk import calendar, jobs
from crumble.storage.desk.jobs import State
from crumble.storage.tables import desk as tables


def checked_against_calendar(
    connection: Connection, today: date, row: ThemeRow, rival: str | None
) -> ThemeRow:
    """The row, with what its date would run into. `rival` names another file that asks for the same day."""
    if row.day is None:
        return row
    faults, notes = list(row.faults), list(row.notes)
    there = boards.on_day(connection, row.day)
    if rival:
        faults.append(f"{rival} has a theme dated {row.day} too.")
    if there and calendar.is_played(connection, row.day):
        faults.append(f"{spell_date(row.day)} has been played, so its board cannot be replaced.")
    elif there:
        whose = "your own board" if there.source is Source.ADMIN else f"the {there.source} board"
        notes.append(f"Publishing it will displace {whose} “{there.board.theme}”.")
    if row.day < today:
        notes.append(past_day_warning(row.day, today))
    return replace(row, theme=None if faults else row.theme, faults=tuple(faults), notes=tuple(notes))


def sent_before(connection: Connection, now: datetime, rows: Sequence[ThemeRow]) -> list[ThemeRow]:
    """The rows that have lately been made into drafts, or are being made now."""
    earlier: dict[tuple[str, tuple[str, ...], date | None], list[Order]] = {}
    for job in jobs.find(connection, tables.jobs.c.heard_at >= now - KEPT_FOR):
        if job.wanted == 1 and job.state not in (State.FAILED, State.CANCELLED):
            order = Order.from_json(job.request)
            earlier.setdefault((order.theme.title, order.theme.words, job.day), []).append(order)

    def was_sent(row: ThemeRow) -> bool:
        return row.theme is not None and any(
            row.difficulty in (None, order.difficulty) and row.theme.also_fits <= order.theme.also_fits
            for order in earlier.get((row.theme.title, row.theme.words, row.day), [])
        )

    return [row for row in rows if was_sent(row)]


async def order_drafts(site: Site, who: str, rows: Sequence[ThemeRow], *, again: bool = True) -> str:
    """Start a draft for each row, and return the batch. Without `again`, rows sent before are left out."""

    def order(change: Change) -> str:
        repeats = [] if again else sent_before(change.db, change.now, rows)
        new = [row for row in rows if row not in repeats]
        if not new:
            raise Refusal("These themes were sent before, so nothing more was made. Look under Drafts.")
        batch, dated = new_batch(change, len(new)), {row.day for row in rows}
        # A row that names no difficulty is given the one that a coming day is due, if it can make that.
        due = (due_difficulty(day) for day in open_days(change.db, change.now) if day not in dated)
        for row in new:
            if row.theme:
                wanted = Order(row.theme, row.difficulty or next(due), any_difficulty=not row.difficulty)
                add_job(change, batch, wanted, row.day, 1)
        change.log(f"Asked for a draft of each theme in a spreadsheet: {len(new)} in all.")
        return batch

    batch = await make_change(site, who, order)
    await start_waiting_jobs(site)
    return batch
