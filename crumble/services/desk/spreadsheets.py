"""The themes of an upload: checking them against the site, and ordering a draft of each."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from datetime import date, datetime
from itertools import repeat

from sqlalchemy import Connection

from crumble.days.rotation import due_difficulty
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.theme_spreadsheet import ThemeRow
from crumble.making.orders import Order
from crumble.owners import Actor, Owner
from crumble.services.desk.board_orders import KEPT_FOR, add_job, new_batch, start_batch
from crumble.services.desk.changes import Change
from crumble.services.publishing import open_days, past_day_warning, played_warning
from crumble.services.site import Site
from crumble.storage import boards
from crumble.storage.boards import Source
from crumble.storage.desk import calendar, jobs
from crumble.storage.desk.jobs import State
from crumble.storage.schema import desk as schema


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
    if there:
        whose = "your own board" if there.source is Source.ADMIN else f"the {there.source} board"
        notes.append(f"Publishing it will displace {whose} “{there.board.theme}”.")
        if calendar.is_played(connection, row.day):
            notes.append(played_warning(there))
    if row.day < today:
        notes.append(past_day_warning(row.day, today))
    return replace(row, theme=None if faults else row.theme, faults=tuple(faults), notes=tuple(notes))


def sent_before(
    connection: Connection, now: datetime, rows: Sequence[ThemeRow], owner: Owner
) -> list[ThemeRow]:
    """The rows that have lately been made into drafts, or are being made now."""
    earlier: dict[tuple[str, tuple[str, ...], date | None], list[Order]] = {}
    for job in jobs.find(
        connection, schema.jobs.c.heard_at >= now - KEPT_FOR, schema.jobs.c.owner == owner.maker_key
    ):
        if job.wanted == 1 and not job.is_set and job.state not in (State.FAILED, State.CANCELLED):
            order = Order.from_json(job.request)
            earlier.setdefault((order.theme.title, order.theme.words, job.day), []).append(order)

    def was_sent(row: ThemeRow) -> bool:
        return row.theme is not None and any(
            row.difficulty in (None, order.difficulty)
            and row.theme.also_fits <= order.theme.also_fits
            and row.clued == order.answers
            and (row.theme.byline, row.theme.note) == (order.theme.byline, order.theme.note)
            for order in earlier.get((row.theme.title, row.theme.words, row.day), [])
        )

    return [row for row in rows if was_sent(row)]


async def order_drafts(
    site: Site, who: Actor, rows: Sequence[ThemeRow], *, again: bool = True, form_id: str = ""
) -> str:
    """Start a draft for each row, and return the batch. Without `again`, rows sent before are left out."""

    def order(change: Change) -> str:
        repeats = set() if again else set(sent_before(change.db, change.now, rows, change.owner))
        new = [row for row in rows if row not in repeats]
        if not new:
            raise Refusal("These themes were sent before, so nothing more was made. Look under Drafts.")
        batch = new_batch(change, len(new), form_id)
        due = _difficulties_to_try(change, {row.day for row in rows})
        for row in new:
            if row.theme:
                difficulty = row.difficulty or next(due)
                wanted = Order(row.theme, difficulty, any_difficulty=not row.difficulty, answers=row.clued)
                add_job(change, batch, wanted, row.day, 1)
        change.log(f"Asked for a draft of each theme in a spreadsheet: {len(new)} in all.")
        return batch

    return await start_batch(site, who, order, form_id)


def _difficulties_to_try(change: Change, dated: Set[date | None]) -> Iterator[Difficulty]:
    """For the rows that name none: what the coming days are due, unless the boards are a maker's."""
    if change.owner.is_maker:
        return repeat(Difficulty.GENTLE)
    return (due_difficulty(day) for day in open_days(change.db, change.now) if day not in dated)
