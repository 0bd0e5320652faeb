"""PostgreSQL, with look-ups and moves run on the event loop itself.

Python runs one thread at a time. Handing over to a thread and back at every round trip cost more than all the
rest of a move, and so did the round trips of a pool that tests each connection before lending it.
Without this, a move takes 1.4 times the processor time, and a read 1.7 times.
"""

import asyncio
import select
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from psycopg.pq import TransactionStatus
from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from crumble.errors import Unavailable
from crumble.storage.connections import (
    connect_async,
    lock_deadline,
    lock_wait_seconds,
    reporting_outages,
    time_left,
)
from crumble.storage.database import PostgresDatabase
from crumble.storage.statement_batches import Batch

T = TypeVar("T")

# With POSTGRES_THREADS, these make up POSTGRES_CONNECTIONS.
PEEKS_AT_ONCE = 2
QUICK_WRITES_AT_ONCE = 4


class _Places(NamedTuple):
    """Look-ups have places of their own, so that they go on while every write is waiting for a lock."""

    peeks: asyncio.Semaphore
    writes: asyncio.Semaphore


@lru_cache(maxsize=16)
def _places_on(_loop: asyncio.AbstractEventLoop) -> _Places:
    """A semaphore serves only one event loop. A server has one, but tests and the job runner have more."""
    return _Places(asyncio.Semaphore(PEEKS_AT_ONCE), asyncio.Semaphore(QUICK_WRITES_AT_ONCE))


class _HeldConnection:
    def __init__(self, connection: AsyncConnection) -> None:
        assert connection.sync_connection
        self.connection = connection
        self.batch = Batch(connection.sync_connection)
        self._driver: Any = connection.sync_connection.connection.driver_connection

    def is_at_rest(self) -> bool:
        """Open, and outside any transaction."""
        return bool(self._driver.pgconn.transaction_status == TransactionStatus.IDLE)

    def has_been_dropped(self) -> bool:
        """A server sends nothing down an idle connection unless it is closing it, as at a restart."""
        socket = select.poll()
        socket.register(self._driver.fileno(), select.POLLIN)
        return bool(socket.poll(0))

    async def close(self) -> None:
        await self.connection.invalidate()
        await self.connection.close()


class QuickPostgresDatabase(PostgresDatabase):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._url = url
        self._idle: deque[_HeldConnection] = deque()

    async def peek(self, query: Callable[[Connection], T]) -> T:
        try:
            # With no transaction there is nowhere to set a lock timeout, so the timing is done here.
            async with asyncio.timeout(lock_wait_seconds()), _places_on(asyncio.get_running_loop()).peeks:
                return await self._run(lambda connection, _batch: query(connection))
        except TimeoutError:
            raise Unavailable("The database did not answer in time.") from None

    async def write_quickly(self, job: Callable[[Connection], T]) -> T:
        deadline = lock_deadline()

        def transact(connection: Connection, batch: Batch) -> T:
            with batch.transaction(time_left(deadline)):
                return job(connection)

        async with _places_on(asyncio.get_running_loop()).writes:
            time_left(deadline)  # before connecting, which may take as long again
            return await self._run(transact)

    def close(self) -> None:
        async def close_idle() -> None:
            while self._idle:
                await self._idle.pop().close()

        # In a thread of its own, because the caller may be inside an event loop or outside any.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, close_idle()).result()
        super().close()

    async def _run(self, work: Callable[[Connection, Batch], T]) -> T:
        with reporting_outages():
            held = await self._take_connection()
            try:
                return await held.connection.run_sync(work, held.batch)
            finally:
                if held.is_at_rest():
                    self._idle.append(held)
                else:
                    await held.close()

    async def _take_connection(self) -> _HeldConnection:
        while self._idle:
            held = self._idle.pop()
            if not held.has_been_dropped():
                return held
            await held.close()
        return _HeldConnection(await connect_async(self._url))
