"""SQLite's one writer: a thread that commits all the waiting writes together, with one flush to disk."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any, TypeVar, cast

from sqlalchemy import Connection, Engine

from crumble.errors import Unavailable
from crumble.storage.connections import lock_wait_seconds

T = TypeVar("T")

RIGHT_OF_WAY_SECONDS = 0.02


@dataclass(slots=True)
class _Write:
    job: Callable[[Connection], Any]
    future: "asyncio.Future[Any]"
    result: Any = None
    error: Exception | None = None
    timer: asyncio.TimerHandle = field(init=False)
    claim: Lock = field(default_factory=Lock)
    """Taken either by the writer or by the timer that gives up, so a write that was refused never runs."""

    def give_up(self) -> None:
        if self.claim.acquire(blocking=False) and not self.future.done():
            self.future.set_exception(Unavailable("The database is unavailable: it is locked."))


class GroupCommitter:
    def __init__(self, engine: Engine) -> None:
        self._connection = engine.connect()
        self._connection.begin()  # only in SQLAlchemy's books: each batch begins and commits on the driver
        self._driver = cast(sqlite3.Connection, self._connection.connection.driver_connection)
        self._waiting: SimpleQueue[_Write | None] = SimpleQueue()
        self._jobs_done = Event()
        self._right_of_way_ends = 0.0
        self._thread = Thread(target=self._run, name="sqlite-writer", daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[Connection], T]) -> "asyncio.Future[T]":
        """The job's result, once its changes are on disk; or Unavailable, if it cannot begin in time."""
        loop = asyncio.get_running_loop()
        future: asyncio.Future[T] = loop.create_future()
        write = _Write(job, future)
        # SQLite's own timeout would not do, because it does not count the wait behind an earlier batch.
        write.timer = loop.call_later(lock_wait_seconds(), write.give_up)
        # The writer gets the job only after the event loop has run the other requests that are ready. Their
        # writes then reach it together, and share one flush to disk.
        loop.call_soon(self._waiting.put, write)
        return future

    def give_way(self) -> None:
        """Pause the calling thread, briefly, while the writer runs its jobs. Never waits for the disk.

        Python runs one thread at a time, and switches at every SQLite call. With both threads busy, the
        switching would cost more than the jobs themselves.
        """
        if (seconds := self._right_of_way_ends - monotonic()) > 0:
            self._jobs_done.wait(seconds)

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join()
        self._connection.close()

    def _run(self) -> None:
        while True:
            taken = [self._waiting.get()]
            taken += [self._waiting.get() for _ in range(self._waiting.qsize())]
            batch = [write for write in taken if write]
            if batch:
                self._commit(batch)
                _announce(batch)
            if len(batch) < len(taken):
                return

    def _commit(self, batch: list[_Write]) -> None:
        try:
            self._driver.execute("BEGIN IMMEDIATE")
            self._jobs_done.clear()
            self._right_of_way_ends = monotonic() + RIGHT_OF_WAY_SECONDS
            for write in batch:
                if not write.claim.acquire(blocking=False):
                    continue
                if len(batch) == 1:  # with no other to spoil, it needs no savepoint
                    write.result = write.job(self._connection)
                else:
                    self._attempt(write)
            self._jobs_done.set()
            self._driver.commit()
        except Exception as error:
            self._jobs_done.set()
            with suppress(sqlite3.Error):
                self._driver.rollback()
            for write in batch:
                write.error = error

    def _attempt(self, write: _Write) -> None:
        """Run one job in a savepoint, so that its failure spoils no other."""
        self._driver.execute("SAVEPOINT job")
        try:
            write.result = write.job(self._connection)
        except Exception as error:
            if not self._driver.in_transaction:  # a full disk, for one, undoes the whole batch
                raise
            self._driver.execute("ROLLBACK TO job")
            write.error = error
        self._driver.execute("RELEASE job")


def _announce(batch: list[_Write]) -> None:
    def settle(writes: list[_Write]) -> None:
        for write in writes:
            write.timer.cancel()
            if write.future.done():
                continue
            if write.error:
                write.future.set_exception(write.error)
            else:
                write.future.set_result(write.result)

    for loop in {write.future.get_loop() for write in batch}:
        with suppress(RuntimeError):  # the loop has closed, so nobody is waiting
            loop.call_soon_threadsafe(settle, [write for write in batch if write.future.get_loop() is loop])
