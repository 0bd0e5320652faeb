"""Taking up work in the database that nobody is doing, as after a restart or an outage."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from crumble.audience.counting import count_if_due
from crumble.errors import Unavailable
from crumble.services.desk.job_runner import start_waiting_jobs
from crumble.services.desk.refunding import finish_refunds
from crumble.services.site import Site
from crumble.storage import safety_copies
from crumble.storage.connections import sqlite_file
from crumble.storage.desk import jobs, refund_steps

LOOK_EVERY_SECONDS = 2.0
TIDY_EVERY_SECONDS = 60 * 60

_log = logging.getLogger(__name__)


@asynccontextmanager
async def background_work(site: Site) -> AsyncIterator[None]:
    """Keep the background tasks running for as long as a server does."""
    works = (_keep_looking, _keep_counting_the_audience, _keep_removing_old_copies)
    tasks = [asyncio.create_task(work(site)) for work in works]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _keep_looking(site: Site) -> None:
    refunds_before: dict[str, int] = {}
    while True:
        await asyncio.sleep(LOOK_EVERY_SECONDS)
        with _surviving_faults():
            if await site.database.read(jobs.any_unfinished):
                await start_waiting_jobs(site)
            # A refund that has moved on is in another's hands. Joining in would only crowd out the moves.
            refunds = await site.database.read(refund_steps.unfinished)
            if refunds and refunds == refunds_before:
                await finish_refunds(site)
            refunds_before = refunds


async def _keep_counting_the_audience(site: Site) -> None:
    """Count whenever that is due. It can take minutes, so it has a loop of its own."""
    while True:
        await asyncio.sleep(LOOK_EVERY_SECONDS)
        with _surviving_faults():
            await count_if_due(site)


async def _keep_removing_old_copies(site: Site) -> None:
    while path := sqlite_file(site.settings.database_url):
        with _surviving_faults():
            await asyncio.to_thread(safety_copies.remove_expired, path)
        await asyncio.sleep(TIDY_EVERY_SECONDS)


@contextmanager
def _surviving_faults() -> Iterator[None]:
    try:
        with suppress(Unavailable):
            yield
    except Exception:
        _log.exception("Background work failed, and will be tried again")
