"""Taking the steps of a large refund, with room for players' moves between them."""

import asyncio
from contextlib import suppress
from math import inf
from time import monotonic

from crumble.errors import Unavailable
from crumble.services.site import Site
from crumble.storage.desk import refund_steps

DESK_WAITS_SECONDS = 3
# Another process that wants SQLite's lock tries for it only now and then, so it must mostly be free.
REST_PER_SECOND_OF_WORK = 2


async def finish_refunds(site: Site, within_seconds: float = inf) -> None:
    deadline = monotonic() + within_seconds
    more = bool(await site.database.read(refund_steps.unfinished))
    while more and (began := monotonic()) < deadline:
        more = await site.database.write(refund_steps.take_step)
        if more:
            await asyncio.sleep(REST_PER_SECOND_OF_WORK * (monotonic() - began))


async def refund_while_the_admin_waits(site: Site) -> None:
    """Work on refunds for a few seconds. Only a large one outlasts this, and `background_work` ends it."""
    with suppress(Unavailable):
        await finish_refunds(site, DESK_WAITS_SECONDS)
