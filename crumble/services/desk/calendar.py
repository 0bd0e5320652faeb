"""The calendar as an editor sees it: what each day holds, and what is amiss."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial

from sqlalchemy import Connection

from crumble.days.midnight import goes_live, last_live_day
from crumble.days.numbering import LAST_DAY, days_between
from crumble.days.repeats import THEME_GAP, repeats
from crumble.days.rotation import due_difficulty
from crumble.engine.board import Difficulty
from crumble.errors import NotFound
from crumble.owners import ADMINS
from crumble.services.publishing import open_days
from crumble.services.site import Site, first_day_of, site_today
from crumble.storage import boards, owner_choices
from crumble.storage.desk import calendar, drafts
from crumble.storage.desk.drafts import Draft
from crumble.storage.stored_boards import Published, Source


@dataclass(frozen=True)
class Day:
    date: date
    published: Published | None
    live: bool
    played: bool
    drafts: list[Draft]
    repeats: list[str]

    @property
    def due(self) -> Difficulty:
        return due_difficulty(self.date)

    @property
    def goes_live(self) -> datetime:
        return goes_live(self.date)

    @property
    def breaks_rotation(self) -> bool:
        return self.published is not None and self.published.difficulty is not self.due


def check_on_calendar(day: date, first_day: date) -> None:
    if not first_day <= day <= LAST_DAY:
        raise NotFound(f"The calendar runs from {first_day} to {LAST_DAY}.")


async def first_day_ahead(site: Site) -> date:
    """Today, unless the calendar has yet to begin."""
    return max(site_today(site), await first_day_of(site))


async def board_on(site: Site, day: date) -> Published | None:
    return await site.database.peek(lambda db: boards.on_day(db, day))


async def look_at(site: Site, first: date, last: date) -> list[Day]:
    """The days of a span, without any that come before the site's first."""
    first_day = await first_day_of(site)
    check_on_calendar(last if first < first_day else first, first_day)
    first = max(first, first_day)

    def look(connection: Connection) -> list[Day]:
        held = {each.day: each for each in calendar.between(connection, first, last)}
        played = calendar.played_between(connection, first, last)
        found, waiting = repeats_near(connection, list(held.values())), drafts.owned_by(connection, ADMINS)
        live_until = last_live_day(site.clock())
        return [
            Day(
                day,
                held.get(day),
                day <= live_until,
                day in played,
                [draft for draft in waiting if draft.day == day],
                found.get(day, []),
            )
            for day in days_between(first, last)
        ]

    return await site.database.read(look)


async def days_ahead(site: Site) -> list[Day]:
    """The next seven days. With encores off, gaps are meant, so it is the next seven that have a board."""
    first = await first_day_ahead(site)
    choices, filled = await site.database.read(
        lambda db: (owner_choices.read(db), boards.sources_by_day(db, first))
    )
    days = days_between(first, first + timedelta(days=6)) if choices.encores else sorted(filled)[:7]
    return [each for each in await look_at(site, days[0], days[-1]) if each.date in days] if days else []


def repeats_near(connection: Connection, subjects: Sequence[Published]) -> dict[date, list[str]]:
    """What each board repeats too soon, were they all on the calendar. An encore is meant to repeat."""
    if not subjects:
        return {}
    days, gap = [each.day for each in subjects], timedelta(days=THEME_GAP)
    around = {
        each.day: each
        for each in [*calendar.between(connection, min(days) - gap, max(days) + gap), *subjects]
    }
    originals = {day: each.board for day, each in around.items() if each.source is not Source.ENCORE}
    return {day: repeats(day, originals) if day in originals else [] for day in days}


async def days_for(site: Site, draft: Draft) -> list[Day]:
    """Days to offer a draft, the likeliest first, each with the repeats that it would bring."""
    first_day, soonest = await first_day_of(site), await first_day_ahead(site)
    next_due = await next_open_day(site, draft.board.difficulty)
    days = [draft.day, next_due, soonest, soonest + timedelta(days=1)]
    offers = []
    for day in dict.fromkeys(day for day in days if day and day >= first_day):
        [seen] = await look_at(site, day, day)
        placed = [Published.new(day, draft.board, Source.ADMIN)]
        found = await site.database.read(partial(repeats_near, subjects=placed))
        offers.append(replace(seen, repeats=found[day]))
    return offers


async def next_open_day(site: Site, difficulty: Difficulty | None = None) -> date:
    def first_due(connection: Connection) -> date:
        days = open_days(connection, site.clock())
        return next(day for day in days if difficulty in (None, due_difficulty(day)))

    return await site.database.read(first_due)
