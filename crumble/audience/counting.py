"""Whether the game is catching on: how many people play each day, finish and come back.

Every count starts afresh from the games. So a move does no work for it, and pairing, erasure and late games
need no care of their own. A small site is counted when an admin looks. A large one is counted in the
background, and the admin sees the latest count.
"""

import asyncio
from collections import defaultdict
from datetime import date, datetime, timedelta
from functools import partial
from time import monotonic
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.audience import storage
from crumble.audience.figures import AudienceCount, AudienceDay, Totals
from crumble.services.site import Site
from crumble.storage import board_days

SMALL_SITE_GAMES = 10_000
COUNT_EVERY = timedelta(minutes=15)
GAMES_PER_STEP = 5_000
REST_PER_SECOND_OF_WORK = 9


class Audience(NamedTuple):
    days: list[AudienceDay]
    """Oldest first, and empty if nobody has played."""
    counted_at: datetime | None
    """None if the figures were counted just now."""


async def audience(site: Site) -> Audience | None:
    """None until a large site's first count has ended."""
    if is_small := await site.database.read(_is_small):
        count: AudienceCount | None = await _count(site, rest_per_second=0)
    else:
        count = await site.database.read(storage.stored)
    if count is None:
        return None
    last_over = count.first_day_not_over - timedelta(days=1)
    latest_board, _ = await site.database.peek(lambda db: board_days.nearest(db, last_over))
    days = count.days_up_to(count.at.astimezone(site.settings.zone).date(), latest_board)
    return Audience(days, None if is_small else count.at)


async def count_if_due(site: Site) -> None:
    now = site.clock()
    # Reading first spares the database a write on all the occasions when there is nothing to do.
    is_due = await site.database.read(lambda db: not _is_small(db) and storage.is_due(db, now, COUNT_EVERY))
    if is_due and await site.database.write(lambda db: storage.claim(db, now, COUNT_EVERY)):
        await count_and_store(site)


async def recount_audience(site: Site) -> None:
    """Count a large site again. A small one has no stored count to correct."""
    if not await site.database.read(_is_small):
        await count_and_store(site)


async def count_and_store(site: Site) -> None:
    count = await _count(site, REST_PER_SECOND_OF_WORK)
    await site.database.write(lambda db: storage.store(db, count))


def _is_small(connection: Connection) -> bool:
    return storage.latest_game_id(connection) <= SMALL_SITE_GAMES


async def _count(site: Site, rest_per_second: float) -> AudienceCount:
    """Each step is a short read of its own, because one long read would keep SQLite's log from being emptied.

    A player who pairs devices between two steps may be counted twice, or missed, until the next count.
    """
    at, totals = site.clock(), defaultdict[date, Totals](Totals)
    after: int | None = 0
    while after is not None:
        began = monotonic()
        step = await site.database.read(
            partial(storage.count_step, after_player=after, about_games=GAMES_PER_STEP)
        )
        for day, more in step.totals.items():
            totals[day] = totals[day].plus(more)
        after = step.last_player
        await asyncio.sleep(rest_per_second * (monotonic() - began))
    return AudienceCount(at, dict(totals))
