"""Work that needs the word list. It is done off the event loop, and the list loads when first needed."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random, SystemRandom
from threading import Lock
from typing import TypeVar

from crumble import lexicon
from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.services.computer_process import ComputerProcess

T = TypeVar("T")

chance: Random = SystemRandom()

_loading = Lock()
# Computer players queue for one thread, so that however many there are, no person's move waits behind them.
_computer = ThreadPoolExecutor(1, thread_name_prefix="loose-ends-computer")
_process = ComputerProcess()


async def in_thread(job: Callable[[Explainer], T]) -> T:
    return await asyncio.to_thread(_with_explainer, job)


async def in_computer_process(job: Callable[[Explainer], T]) -> T:
    """Run a search through all of a rack's moves in the computer's process. Job and result are pickled."""
    return await asyncio.wrap_future(_computer.submit(_process.run, job))


def _with_explainer(job: Callable[[Explainer], T]) -> T:
    with _loading:
        explainer = _explainer()
    return job(explainer)


@cache
def _explainer() -> Explainer:
    return Explainer(lexicon.crossword_words(), lexicon.common_crossword_words())
