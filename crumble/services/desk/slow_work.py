"""Work that a request waits for, and whose cost its sender controls: files, suggestions, plans, pictures."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from functools import partial
from typing import NamedTuple, ParamSpec, TypeVar

from crumble.errors import Refusal
from crumble.services.workers import CUT_SHORT, Workers, queue

P = ParamSpec("P")
T = TypeVar("T")

AT_ONCE = 3
"""For each serving process."""
LOOK_EVERY_SECONDS = 0.1

# Behind the server, but not so far that a busy machine starves somebody who is waiting.
# The deadline leaves room for the largest upload, and is within the minute that proxies wait.
workers = Workers(niceness=5, seconds=45)


class Asker(NamedTuple):
    """Whose request it is, and how to tell that it has been abandoned or the server is stopping."""

    name: str
    has_gone: Callable[[], Awaitable[bool]]


asker: ContextVar[Asker | None] = ContextVar("asker", default=None)
"""Set for each request at the desk. A command has none."""


async def in_worker(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function in a worker process, once the asker's earlier work is done. It stops if they go."""
    who = asker.get()
    task = asyncio.create_task(_in_turn(who.name if who else "", partial(work, *args, **kwargs)))
    try:
        while True:
            await asyncio.wait([task], timeout=LOOK_EVERY_SECONDS)
            if task.done():
                return task.result()
            if who and await who.has_gone():
                raise Refusal(CUT_SHORT)
    finally:
        task.cancel()


async def _in_turn(name: str, job: Callable[[], T]) -> T:
    async with queue((workers, name), 1), queue(workers, AT_ONCE):
        return await workers.run(job)
