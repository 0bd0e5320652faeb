"""The themes of an upload: checking them against the site, and ordering a draft of each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from datetime import date, datetime
from itertools import repeat
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.days.rotation import due_difficulty
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.theme_spreadsheet import ThemeRow
from crumble.generator import Theme
from crumble.making.orders import Order
from crumble.owners import Actor, Owner
from crumble.plain_text import theme_key
from crumble.services.desk.board_orders import Asked, add_jobs, new_batch, start_batch
from crumble.services.desk.calendar_warnings import past_day_warning, played_warning
from crumble.services.desk.changes import Change
from crumble.services.publishing import open_days
from crumble.services.site import Site
from crumble.storage import boards
from crumble.storage.desk import calendar, jobs
from crumble.storage.desk.jobs import KEPT_FOR, Job
from crumble.storage.stored_boards import Source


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
        if calendar.played_between(connection, row.day, row.day):
            notes.append(played_warning(there))
    if row.day < today:
        notes.append(past_day_warning(row.day, today))
    return replace(row, theme=None if faults else row.theme, faults=tuple(faults), notes=tuple(notes))


class Earlier(NamedTuple):
    """What has become of a sheet's rows before."""

    sent: Sequence[ThemeRow] = ()
    """Those that are just as they were."""
    mended: Mapping[ThemeRow, Job] = {}
    """Those that have changed, each with its earlier job, whose draft is unpublished or yet to come."""


def earlier_rows(connection: Connection, now: datetime, rows: Sequence[ThemeRow], owner: Owner) -> Earlier:
    """Match a sheet's rows with those sent before.

    A mended row still has its title and most of its words, or its date, or (undated) all its words.
    """
    found = [(job, Order.from_json(job.request)) for job in jobs.rows_sent(connection, owner, now - KEPT_FOR)]
    by_title, by_day, by_words = (defaultdict[object, list[tuple[Job, Order]]](list) for _ in range(3))
    for job, order in reversed(found):
        by_title[theme_key(order.theme.title)].append((job, order))
        by_day[job.day].append((job, order))
        by_words[job.day, order.theme.words].append((job, order))
    themes = {row: row.theme for row in rows if row.theme}

    sent, claimed = [], set[int]()
    for row, theme in themes.items():
        if same := [job for job, order in by_words[row.day, theme.words] if _asks_for(row, theme, order)]:
            sent.append(row)
            claimed.update(job.id for job in same)
    # A draft that a mended row is about to replace has two jobs, and the later speaks for it.
    latest = {job.draft_id or -job.id: job.id for job, _ in found if job.draft_id or not job.is_over}
    unclaimed = set(latest.values()) - claimed

    def with_its_title(row: ThemeRow, theme: Theme) -> list[tuple[Job, Order]]:
        return [each for each in by_title[theme_key(theme.title)] if _mostly_shared(theme, each[1].theme)]

    def with_its_day(row: ThemeRow, theme: Theme) -> list[tuple[Job, Order]]:
        return by_day[row.day] if row.day else by_words[None, theme.words]

    mended: dict[ThemeRow, Job] = {}
    unchanged = set(sent)
    for candidates in with_its_title, with_its_day:
        for row in (row for row in themes if row not in unchanged and row not in mended):
            if match := next((job for job, _ in candidates(row, themes[row]) if job.id in unclaimed), None):
                mended[row] = match
                unclaimed.remove(match.id)
    return Earlier(sent, mended)


def _asks_for(row: ThemeRow, theme: Theme, order: Order) -> bool:
    """Whether a row asks for what an order did. The order's `also_fits` has words ruled to fit as well."""
    return (
        (theme.title, theme.byline, theme.note) == (order.theme.title, order.theme.byline, order.theme.note)
        and row.difficulty in (None, order.difficulty)
        and theme.also_fits <= order.theme.also_fits
        and row.clued == order.answers
    )


def _mostly_shared(one: Theme, other: Theme) -> bool:
    return 2 * len(set(one.words).intersection(other.words)) >= min(len(one.words), len(other.words))


async def order_drafts(site: Site, who: Actor, rows: Sequence[ThemeRow], *, again: bool, form_id: str) -> str:
    """Start a draft for each row, and return the batch.

    Without `again`, a row that was sent before is left out, and a mended one replaces its draft.
    """

    def order(change: Change) -> str:
        earlier = Earlier() if again else earlier_rows(change.db, change.now, rows, change.owner)
        repeats = set(earlier.sent)
        new = [row for row in rows if row not in repeats]
        if not new:
            raise Refusal("These themes were sent before, so nothing more was made. Look under Drafts.")
        jobs.cancel(change.db, earlier.mended.values())
        batch = new_batch(change, len(new), form_id)
        due = _difficulties_to_try(change, {row.day for row in rows})
        asked = []
        for row in new:
            if row.theme:
                difficulty = row.difficulty or next(due)
                wanted = Order(row.theme, difficulty, any_difficulty=not row.difficulty, answers=row.clued)
                draft_id = earlier.mended[row].draft_id if row in earlier.mended else None
                asked.append(Asked(wanted, row.day, 1, draft_id))
        add_jobs(change, batch, asked)
        change.log(f"Asked for a draft of each theme in a spreadsheet: {len(new)} in all.")
        return batch

    return await start_batch(site, who, order, form_id)


def _difficulties_to_try(change: Change, dated: Set[date | None]) -> Iterator[Difficulty]:
    """For the rows that name none: what the coming days are due, unless the boards are a maker's."""
    if change.owner.is_maker:
        return repeat(Difficulty.GENTLE)
    return (due_difficulty(day) for day in open_days(change.db, change.now) if day not in dated)
