"""The latest boards that are out, for the site's feed."""

from dataclasses import replace

from sqlalchemy import Connection

from crumble.services.encores import store_encores
from crumble.services.site import Site, site_today
from crumble.storage import boards, timetable
from crumble.storage.stored_boards import Published

BOARDS_IN_FEED = 30


async def latest_boards(site: Site) -> list[Published]:
    """The newest boards first, with their numbers. A feed has no time zone, so the day is the site's."""
    today = site_today(site)
    await store_encores(site, today)

    def read(connection: Connection) -> list[Published]:
        numbers = timetable.numbers(connection, today)
        return [
            replace(each, number=numbers[each.day])
            for each in boards.latest(connection, today, BOARDS_IN_FEED)
        ]

    return await site.database.read(read)
