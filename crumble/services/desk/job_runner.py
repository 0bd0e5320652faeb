"""Running jobs. Each is searched for by a low-priority process, which a thread of the server watches.

That process never opens the database. At low priority it might be paused while it held a lock, and players
would then wait for it.
"""

import asyncio
import json
import logging
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from threading import Thread
from typing import TypeVar

from crumble.engine.board import Board
from crumble.errors import Unavailable
from crumble.formats.board_values import board_to_values
from crumble.making import background_search
from crumble.making.orders import Order
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.past_rulings import keep_draft
from crumble.services.site import Site
from crumble.storage.desk import jobs
from crumble.storage.desk.drafts import Draft
from crumble.storage.desk.jobs import Job, State

T = TypeVar("T")

AT_ONCE = 2
"""How many jobs may run at a time, counted over all servers."""
HEARTBEAT_SECONDS = 1
GIVEN_UP_AFTER = timedelta(seconds=30)
INTERRUPTED = "The work was cut short, perhaps by a restart of the server. Try again."
COMMAND = (sys.executable, "-P", "-m", background_search.__name__)

_log = logging.getLogger(__name__)


async def start_waiting_jobs(site: Site) -> None:
    while job := await make_change(site, "", _claim):
        Thread(target=asyncio.run, args=[_work_from(site, job)], name="job-runner", daemon=True).start()


def _claim(change: Change) -> Job | None:
    jobs.fail_silent(change.db, change.now - GIVEN_UP_AFTER, INTERRUPTED)
    return jobs.claim(change.db, AT_ONCE, change.now)


async def _once_available(site: Site, job: Callable[[Change], T]) -> T:
    """Make a change, however long the database is out of reach."""
    while True:
        try:
            return await make_change(site, "", job)
        except Unavailable:
            await asyncio.sleep(HEARTBEAT_SECONDS)


async def _work_from(site: Site, job: Job | None) -> None:
    try:
        while job:
            await _run(site, job)
            job = await _once_available(site, _claim)
    except Exception:
        _log.exception("Making boards failed")  # with no heartbeat, the job is soon marked as failed


async def _run(site: Site, job: Job) -> None:
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )
    assert process.stdin and process.stdout
    try:
        process.stdin.write(json.dumps(job.request).encode())
        process.stdin.close()
        await _watch(site, job, process.stdout)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _watch(site: Site, job: Job, output: asyncio.StreamReader) -> None:
    """Until the job is over, by its own doing or by a cancellation on any server."""
    made: list[Board] = []
    going = True
    while going:
        try:
            line = await asyncio.wait_for(output.readline(), HEARTBEAT_SECONDS)
        except TimeoutError:
            going = await _once_available(site, lambda change: jobs.report(change.db, job.id, change.now))
            continue
        result = background_search.RESULT.validate_json(line) if line.endswith(b"\n") else [INTERRUPTED]
        if isinstance(result, Board):
            made.append(result)
            going = await _once_available(site, partial(_deliver, job, made))
        else:
            going = await _once_available(site, partial(_fail, job, result))


def _deliver(job: Job, made: list[Board], change: Change) -> bool:
    if not jobs.report(change.db, job.id, change.now, boards=[board_to_values(board) for board in made]):
        return False
    if len(made) < job.wanted:
        return True
    if job.is_set:
        draft_ids = [keep_draft(change.db, draft) for draft in _drafts_of_set(job, made)]
        jobs.report(change.db, job.id, change.now, state=State.DONE.value, set_drafts=draft_ids)
        return False
    # With only one board there is nothing to choose.
    draft = Draft(made[0], job.day, False, "From a spreadsheet", owner=job.owner)
    draft_id = keep_draft(change.db, draft) if job.wanted == 1 else None
    jobs.report(change.db, job.id, change.now, state=State.DONE.value, draft_id=draft_id)
    return False


def _drafts_of_set(job: Job, made: list[Board]) -> list[Draft]:
    """With no decoys, there is nothing to review."""
    reviewed = Order.from_json(job.request).no_decoys
    return [
        Draft(board, None, reviewed, f"Board {number} of {len(made)} in a set", owner=job.owner)
        for number, board in enumerate(made, start=1)
    ]


def _fail(job: Job, reasons: list[str], change: Change) -> bool:
    jobs.report(change.db, job.id, change.now, state=State.FAILED.value, reasons=reasons)
    return False
