"""Which board the front page offers, and when the next is due."""

from datetime import date, timedelta
from typing import NamedTuple

from crumble.days.wording import spell_date
from crumble.errors import NotFound
from crumble.services.encores import fill_blank_days
from crumble.services.site import Site
from crumble.storage import board_days, boards, owner_choices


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
    """Every day's page asks, so once today has its board this takes only look-ups."""
    tomorrow = today + timedelta(days=1)
    found = await _nearest_boards(site, today)
    if found == (today, tomorrow) or not (await site.database.peek(owner_choices.read)).encores:
        return found
    if found.latest != today:
        await fill_blank_days(site, today, today, today)
        found = await _nearest_boards(site, today)
    can_have_encore = await site.database.peek(lambda db: boards.can_have_encore(db, tomorrow))
    return found._replace(next=tomorrow) if can_have_encore else found


async def _nearest_boards(site: Site, today: date) -> Outlook:
    return Outlook(*await site.database.peek(lambda db: board_days.nearest(db, today)))
