"""The day on which a site's calendar begins."""

from datetime import date

from crumble.services.site import Site
from crumble.storage import owner_choices


async def first_day_of(site: Site) -> date:
    return (await site.database.peek(owner_choices.read)).first_day
