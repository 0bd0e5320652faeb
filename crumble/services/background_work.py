"""Taking up work in the database that nobody is doing, as after a restart or an outage."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from crumble.errors import Unavailable
from crumble.services.desk.job_runner import start_waiting_jobs
from crumble.services.desk.refunding import finish_refunds
from crumble.services.site import Site
from crumble.storage.desk import jobs, refund_steps

LOOK_EVERY_SECONDS = 2.0

_log = logging.getLogger(__name__)


@asynccontextmanager
async def background_work(site: Site) -> AsyncIterator[None]:
    """For as long as a server runs."""
    task = asyncio.create_task(_keep_looking(site))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _keep_looking(site: Site) -> None:
    refunds_before: dict[str, int] = {}
    while True:
        await asyncio.sleep(LOOK_EVERY_SECONDS)
        try:
            with suppress(Unavailable):
                if await site.database.read(jobs.unfinished_batches):
                    await start_waiting_jobs(site)
                # A refund that has moved on is in another's hands. Joining in would only crowd out the moves.
                refunds = await site.database.read(refund_steps.unfinished)
                if refunds and refunds == refunds_before:
                    await finish_refunds(site)
                refunds_before = refunds
        except Exception:
            _log.exception("Background work failed, and will be tried again")
