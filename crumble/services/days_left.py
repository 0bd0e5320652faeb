"""How many days the calendar is filled for. The desk and the metrics both show this figure."""

from datetime import date, timedelta
from typing import NamedTuple

from crumble.services.site import Site, site_today
from crumble.storage import boards, owner_choices


class Supply(NamedTuple):
    days_left: int
    """Days after the site's today, up to `first_empty`."""
    first_empty: date
    """The first day to come with no board. With encores off, gaps are meant, so it follows the last one."""


async def supply(site: Site) -> Supply:
    tomorrow = site_today(site) + timedelta(days=1)
    choices, filled = await site.database.read(
        lambda db: (owner_choices.read(db), boards.sources_by_day(db, tomorrow))
    )
    earliest = max(tomorrow, choices.first_day)
    first_empty = earliest if choices.encores else max(filled, default=earliest)
    while first_empty in filled:
        first_empty += timedelta(days=1)
    return Supply((first_empty - tomorrow).days, first_empty)
