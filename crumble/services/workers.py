"""Running slow work in other processes, where it holds up no move and can be stopped at any moment.

A thread would not do: Python runs one at a time, and cannot stop one. A worker process never opens the
database, since at its low priority it might be paused while it held a lock that players wait for.
"""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from crumble import worker_process
from crumble.errors import Refusal

T = TypeVar("T")

KEPT_IDLE_SECONDS = 600
CUT_SHORT = "The work was cut short, perhaps by a restart of the server. Try again."


_queues: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()


def queue(key: Hashable, places: int) -> asyncio.Semaphore:
    """The queue for all work under one key. It lasts while it is in use, and serves only one event loop."""
    return _queues.setdefault((asyncio.get_running_loop(), key), asyncio.Semaphore(places))


class Workers:
    """Processes of one priority. Each is kept for the next job, which then finds the word lists loaded."""

    def __init__(self, niceness: int, seconds: float) -> None:
        self.niceness = niceness
        self.seconds = seconds
        self._idle: list[_Worker] = []

    async def run(self, job: Callable[[], T]) -> T:
        """What the job returns or raises; or a Refusal past the deadline or the cap on memory.

        The job must be one that can be pickled, such as a `partial` of a module's function. The process
        imports that module, so a light one starts sooner. Cancelling this kills the process.
        """
        worker, is_sound = self._take(), False
        try:
            outcome: T | Exception = await asyncio.wait_for(worker.ask(job), self.seconds)
            if isinstance(outcome, MemoryError):
                raise Refusal("That needs too much memory, so it was stopped. Try less at a time.")
            is_sound = True
        except TimeoutError:
            raise Refusal(
                f"That took more than {self.seconds:g} seconds, so it was stopped. Try less at a time."
            ) from None
        except (EOFError, OSError, pickle.UnpicklingError):  # something else has killed the process
            raise Refusal(CUT_SHORT) from None
        finally:
            if is_sound:
                self._idle.append(worker)
            else:
                worker.stop()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _take(self) -> "_Worker":
        with suppress(IndexError):
            while (worker := self._idle.pop()).process.poll() is not None:
                worker.stop()
            return worker
        return _Worker(self.niceness, self._let_go)

    def _let_go(self, worker: "_Worker") -> None:
        with suppress(ValueError):  # it has just been taken
            self._idle.remove(worker)
            worker.stop()


class _Worker:
    """One process. A thread talks to it, since an event loop's own pipes would serve only that loop."""

    def __init__(self, niceness: int, when_long_idle: Callable[["_Worker"], None]) -> None:
        is_lowest = niceness == worker_process.LOWEST_PRIORITY
        on_windows = "IDLE_PRIORITY_CLASS" if is_lowest else "BELOW_NORMAL_PRIORITY_CLASS"
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker_process.__name__, str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, on_windows, 0),
        )
        self._jobs: SimpleQueue[tuple[Callable[[], object], Future[Any]] | None] = SimpleQueue()
        Thread(target=self._talk, args=[when_long_idle], name="worker-talk", daemon=True).start()

    async def ask(self, job: Callable[[], object]) -> Any:
        reply: Future[Any] = Future()
        reply.set_running_or_notify_cancel()
        self._jobs.put((job, reply))
        return await asyncio.wrap_future(reply)

    def stop(self) -> None:
        self.process.kill()
        self._jobs.put(None)

    def _talk(self, when_long_idle: Callable[["_Worker"], None]) -> None:
        with suppress(OSError), self.process:  # at the end, closes its pipes and waits for it
            while True:
                try:
                    asked = self._jobs.get(timeout=KEPT_IDLE_SECONDS)
                except Empty:
                    when_long_idle(self)
                    continue
                if asked is None:
                    return
                self._exchange(*asked)
                del asked  # which may hold a whole upload

    def _exchange(self, job: Callable[[], object], reply: Future[Any]) -> None:
        assert self.process.stdin and self.process.stdout
        try:
            # Pickled twice, so that the process can take it in without importing anything.
            pickle.dump(pickle.dumps(job), self.process.stdin)
            self.process.stdin.flush()
            reply.set_result(pickle.load(self.process.stdout))
        except Exception as error:
            reply.set_exception(error)
