"""How many days the calendar is filled for. The desk and the metrics both show this figure."""

from datetime import date, timedelta
from typing import NamedTuple

from crumble.days.numbering import days_between
from crumble.services.site import Site, site_today
from crumble.storage import boards, owner_choices

FEW_DAYS = 14


class Supply(NamedTuple):
    days_left: int
    """The days to come that have a board. With encores off, gaps are meant, so they count too."""
    first_empty: date
    to_come: list[date]
    is_low: bool


async def supply(site: Site) -> Supply:
    today = site_today(site)
    choices, filled = await site.database.read(
        lambda db: (owner_choices.read(db), boards.sources_by_day(db, today))
    )
    to_come, last = sorted(filled.keys() - {today}), max(filled, default=today)
    earliest = max(today + timedelta(days=1), choices.first_day)
    first_empty = next(
        day for day in days_between(earliest, max(earliest, last + timedelta(days=1))) if day not in filled
    )
    days_left = (earliest - today).days - 1 + len(to_come) if choices.encores else (last - today).days
    is_daily = choices.encores or len(filled) > days_left
    return Supply(days_left, first_empty, to_come, days_left < FEW_DAYS if is_daily else not to_come)
