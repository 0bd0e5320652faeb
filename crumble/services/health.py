"""What a monitor wants to know about the site."""

from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.archive.calendar import FIRST_DAY, last_live_day
from crumble.services.site import Site
from crumble.storage import boards, tallies, throttles


class Vitals(NamedTuple):
    days_of_boards_left: int
    """After the newest live day, and before the first day that has no board."""
    players_today: int
    finishers_today: int


async def check_ready(site: Site) -> None:
    """Raises Unavailable unless a move could be stored now. A read would miss a lock or a full disk."""
    await site.database.write(lambda db: throttles.write_and_erase(db, site.clock()))


async def vitals(site: Site) -> Vitals:
    now = site.clock()

    def read(connection: Connection) -> Vitals:
        days_left = _unbroken_days(connection, max(FIRST_DAY, last_live_day(now) + timedelta(days=1)))
        today = boards.on_day(connection, now.astimezone(site.settings.zone).date())
        figures = tallies.figures(connection, today.id if today else "")
        return Vitals(days_left, figures.players, figures.finishers)

    return await site.database.read(read)


def _unbroken_days(connection: Connection, first: date) -> int:
    filled = boards.sources_by_day(connection, first)
    return next(days for days in count() if first + timedelta(days=days) not in filled)
