"""The calendar as an editor sees it: what each day holds, and what is amiss."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.archive.calendar import (
    FIRST_DAY,
    LAST_DAY,
    days_between,
    due_difficulty,
    goes_live,
    last_live_day,
)
from crumble.archive.repeats import repeats
from crumble.archive.schedule import THEME_GAP
from crumble.engine.board import Difficulty
from crumble.errors import NotFound
from crumble.services.publishing import open_days
from crumble.services.site import Site
from crumble.storage import boards, tallies
from crumble.storage.boards import Published, Source
from crumble.storage.desk import calendar, drafts, refunds
from crumble.storage.desk.drafts import Draft
from crumble.storage.tallies import Figures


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


class DayFigures(NamedTuple):
    published: Published
    figures: Figures
    forgiven: list[str]

    @property
    def charged(self) -> Counter[str]:
        """How many players each decoy has cost, leaving out those refunded."""
        return Counter({word: n for word, n in self.figures.decoys.items() if word not in self.forgiven})

    @property
    def average_score(self) -> float | None:
        finishers = self.figures.finishers
        return sum(score * n for score, n in self.figures.scores.items()) / finishers if finishers else None


class Supply(NamedTuple):
    days_left: int
    """Days after today that have a board, up to the first that has none."""
    first_empty: date


def site_today(site: Site) -> date:
    return max(FIRST_DAY, site.clock().astimezone(site.settings.zone).date())


def check_on_calendar(day: date) -> None:
    if not FIRST_DAY <= day <= LAST_DAY:
        raise NotFound(f"The calendar runs from {FIRST_DAY} to {LAST_DAY}.")


async def board_on(site: Site, day: date) -> Published | None:
    return await site.database.peek(lambda db: boards.on_day(db, day))


async def look_at(site: Site, first: date, last: date) -> list[Day]:
    check_on_calendar(first)

    def look(connection: Connection) -> list[Day]:
        held = {each.day: each for each in calendar.between(connection, first, last)}
        played = {each.day for each in calendar.played_between(connection, first, last)}
        found, waiting = repeats_near(connection, list(held.values())), drafts.find(connection)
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
    """Unplayed days to offer a draft, the likeliest first, each with the repeats that it would bring."""
    today = site_today(site)
    days = [draft.day, await next_open_day(site, draft.board.difficulty), today, today + timedelta(days=1)]
    offers = []
    for day in dict.fromkeys(filter(None, days)):
        [seen] = await look_at(site, day, day)
        if not seen.played:
            placed = [Published.new(day, draft.board, Source.ADMIN)]
            found = await site.database.read(partial(repeats_near, subjects=placed))
            offers.append(replace(seen, repeats=found[day]))
    return offers


async def supply(site: Site) -> Supply:
    today = site_today(site)
    filled = await site.database.read(lambda db: boards.sources_by_day(db, today))
    left = 0
    while today + timedelta(days=left + 1) in filled:
        left += 1
    return Supply(left, today + timedelta(days=left + 1))


async def next_open_day(site: Site, difficulty: Difficulty | None = None) -> date:
    def first_due(connection: Connection) -> date:
        days = open_days(connection, site.clock())
        return next(day for day in days if difficulty in (None, due_difficulty(day)))

    return await site.database.read(first_due)


async def figures_between(site: Site, first: date, last: date) -> list[DayFigures]:
    """For each day that has a board and is live."""

    def gather(connection: Connection) -> list[DayFigures]:
        return [
            DayFigures(
                each, tallies.figures(connection, each.id), refunds.forgiven_words(connection, each.id)
            )
            for each in calendar.between(connection, first, min(last, last_live_day(site.clock())))
        ]

    return await site.database.read(gather)
