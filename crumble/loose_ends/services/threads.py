"""Work that needs the word list. Searches stay off the event loop, and the list loads when first needed."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from random import Random, SystemRandom
from threading import Event
from typing import TypeVar

from crumble import lexicon
from crumble.errors import Refusal
from crumble.loose_ends.rules.explainer import Explainer
from crumble.services.workers import Workers, queue

T = TypeVar("T")

chance: Random = SystemRandom()

# Behind the server, but ahead of the desk's searches, since a player is waiting.
_computer = Workers(niceness=10, seconds=45)
# Python's threads take turns, and each busy one lengthens every wait of the event loop's. So there is one.
_searcher = ThreadPoolExecutor(1, thread_name_prefix="loose-ends-words")
_loaded = Event()


async def in_thread(job: Callable[[Explainer], T]) -> T:
    return await asyncio.wrap_future(_searcher.submit(_with_explainer, job))


async def word_list() -> Explainer:
    """The word list, for a look-up, which is quick. Searches belong `in_thread`."""
    if not _loaded.is_set():
        await in_thread(lambda _: _loaded.set())
    return _explainer()


async def in_computer_process(job: Callable[[Explainer], T]) -> T:
    """Run a search through all of a rack's moves in the computer's process. Job and result are pickled."""
    async with queue(_computer, 1):  # so that one process serves every match
        with suppress(Refusal):  # its process may have been killed, and a search is safe to repeat
            return await _computer.run(partial(_with_explainer, job))
        return await _computer.run(partial(_with_explainer, job))


def _with_explainer(job: Callable[[Explainer], T]) -> T:
    return job(_explainer())


@cache
def _explainer() -> Explainer:
    return Explainer(lexicon.crossword_words(), lexicon.common_crossword_words())
