"""Which board the front page offers, and when the next is due."""

from datetime import date, timedelta
from typing import NamedTuple

from crumble.days.encores import REST_DAYS
from crumble.days.wording import spell_date
from crumble.errors import NotFound
from crumble.services.encores import store_encores
from crumble.services.site import Site, current_choices
from crumble.storage import board_days, timetable


class Outlook(NamedTuple):
    latest: date | None
    """Today, unless that has no board. None until the site's first board is out."""
    next: date | None
    """None if no later day is due a board."""

    def require_latest(self) -> date:
        if self.latest is None:
            due = f"The first board is due on {spell_date(self.next)}." if self.next else ""
            raise NotFound(due or "There is no board yet.")
        return self.latest


async def outlook(site: Site, today: date) -> Outlook:
    """The latest board's day and the next one's.

    Every day's page asks, so once today has its board this takes only look-ups.
    """
    tomorrow = today + timedelta(days=1)
    found = await _nearest_boards(site, today)
    if found == (today, tomorrow) or not (await current_choices(site)).encores:
        return found
    if found.latest != today:
        await store_encores(site, today)
        found = await _nearest_boards(site, today)
    if await site.database.peek(lambda db: timetable.is_sure_of_encore(db, tomorrow)):
        return found._replace(next=tomorrow)
    due = await site.database.read(lambda db: timetable.encores_due(db, today + timedelta(days=REST_DAYS)))
    return found._replace(next=min((day for day in [*due, found.next] if day and day > today), default=None))


async def _nearest_boards(site: Site, today: date) -> Outlook:
    return Outlook(*await site.database.peek(lambda db: board_days.nearest(db, today)))
