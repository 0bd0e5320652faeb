"""How many days the calendar is filled for. The desk and the metrics both show this figure."""

from datetime import date, timedelta
from typing import NamedTuple

from crumble.services.site import Site, site_today
from crumble.storage import boards


class Supply(NamedTuple):
    days_left: int
    """Days after the site's today that have a board, up to the first that has none."""
    first_empty: date


async def supply(site: Site) -> Supply:
    tomorrow = site_today(site) + timedelta(days=1)
    filled = await site.database.read(lambda db: boards.sources_by_day(db, tomorrow))
    first_empty = tomorrow
    while first_empty in filled:
        first_empty += timedelta(days=1)
    return Supply((first_empty - tomorrow).days, first_empty)
