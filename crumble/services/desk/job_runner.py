"""Running jobs. Each is searched for by a worker process, which a thread of the server watches."""

import asyncio
import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from threading import Thread
from time import process_time
from typing import TypeVar

from crumble.engine.board import Board
from crumble.errors import Refusal, Unavailable
from crumble.formats.board_values import board_to_values
from crumble.making.board_search import searches_for
from crumble.making.orders import Order
from crumble.owners import NOBODY, Actor
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.made_drafts import keep_made, keep_set
from crumble.services.site import Site
from crumble.services.workers import CUT_SHORT, Workers
from crumble.storage.desk import jobs
from crumble.storage.desk.drafts import Draft, as_set
from crumble.storage.desk.jobs import Job, State
from crumble.worker_process import LOWEST_PRIORITY

T = TypeVar("T")

AT_ONCE = 2
"""How many jobs may run at a time, counted over all servers."""
HEARTBEAT_SECONDS = 1
GIVEN_UP_AFTER = timedelta(seconds=30)

_RUNNER = Actor("", NOBODY)  # each job says whose it is
_searchers = Workers(LOWEST_PRIORITY, seconds=600)
_log = logging.getLogger(__name__)


async def start_waiting_jobs(site: Site) -> None:
    while job := await make_change(site, _RUNNER, _claim):
        Thread(target=asyncio.run, args=[_work_from(site, job)], name="job-runner", daemon=True).start()


def _claim(change: Change) -> Job | None:
    jobs.fail_silent(change.db, change.now - GIVEN_UP_AFTER, CUT_SHORT)
    return jobs.claim(change.db, AT_ONCE, change.now)


async def _once_available(site: Site, job: Callable[[Change], T]) -> T:
    """Make a change, however long the database is out of reach."""
    while True:
        try:
            return await make_change(site, _RUNNER, job)
        except Unavailable:
            await asyncio.sleep(HEARTBEAT_SECONDS)


async def _work_from(site: Site, job: Job | None) -> None:
    try:
        while job:
            before = process_time()
            await _run(site, job)
            if job := await _once_available(site, _claim):
                # Even at the lowest priority a search slows the server, whose caches it shares. So searches
                # rest for as long as the server has been at work, which on a quiet site is no time at all.
                await asyncio.sleep(min(process_time() - before, HEARTBEAT_SECONDS))
    except Exception:
        _log.exception("Making boards failed")  # with no heartbeat, the job is soon marked as failed


async def _run(site: Site, job: Job) -> None:
    """Work on a job until it is over, by its own doing or by a cancellation on any server."""
    made: list[Board] = []
    for search in searches_for(Order.from_json(job.request)):
        task = asyncio.create_task(_searchers.run(search))
        try:
            while not (await asyncio.wait([task], timeout=HEARTBEAT_SECONDS))[0]:
                if not await _once_available(site, lambda change: jobs.report(change.db, job.id, change.now)):
                    return
            made += task.result()
        except Refusal as refusal:
            await _once_available(site, partial(_fail, job, refusal.reasons))
            return
        finally:
            task.cancel()
        if not await _once_available(site, partial(_deliver, job, made)):
            return


def _deliver(job: Job, made: list[Board], change: Change) -> bool:
    if not jobs.report(change.db, job.id, change.now, boards=[board_to_values(board) for board in made]):
        return False
    if job.is_set:
        reviewed = Order.from_json(job.request).no_decoys  # which leaves nothing to review
        in_order = [Draft(board, None, reviewed, "From a list", owner=job.owner) for board in made]
        draft_ids = keep_set(change, job, as_set(in_order, job.batch))
        jobs.report(change.db, job.id, change.now, state=State.DONE.value, set_drafts=draft_ids)
        return False
    if len(made) < job.wanted:
        return True
    if job.wanted > 1:
        jobs.report(change.db, job.id, change.now, state=State.DONE.value)
        return False
    # With only one board there is nothing to choose.
    draft_id = keep_made(change, job, Draft(made[0], job.day, False, "From a spreadsheet", owner=job.owner))
    jobs.discard(change.db, draft_id)  # its row as it was before it was mended
    jobs.report(change.db, job.id, change.now, state=State.DONE.value, draft_id=draft_id)
    return False


def _fail(job: Job, reasons: list[str], change: Change) -> None:
    jobs.report(change.db, job.id, change.now, state=State.FAILED.value, reasons=reasons)
