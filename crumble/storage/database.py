"""Running queries from async code. Each takes a function of a connection, which is one transaction.

Every method raises Unavailable while the database is full, locked or out of reach.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import TypeVar

from sqlalchemy import Connection, Engine

from crumble.storage.connections import connect, lock_deadline, reporting_outages, time_left
from crumble.storage.group_commit import GroupCommitter

T = TypeVar("T")

SQLITE_THREADS = 4
POSTGRES_THREADS = 4


class Database(ABC):
    def __init__(self, url: str, threads: int) -> None:
        self.engine = connect(url)
        # Threads of its own, so that no move waits behind a password hash or a computer player.
        self._threads = ThreadPoolExecutor(threads, "database")

    @abstractmethod
    async def peek(self, query: Callable[[Connection], T]) -> T:
        """A read that is a few look-ups by key, and is certain to be quick."""

    @abstractmethod
    async def read(self, query: Callable[[Connection], T]) -> T:
        """A read of any size, all of one moment."""

    @abstractmethod
    async def write(self, job: Callable[[Connection], T]) -> T:
        """Run a job as one transaction.

        All of the job's changes are durable when this returns, and none is made if it raises.

        On SQLite every other write waits for the job, so do slow work (hashing, searching) before it.
        """

    async def write_quickly(self, job: Callable[[Connection], T]) -> T:
        """A write that is a few `Prepared` statements, and is certain to be quick.

        A statement's error may not be raised until the job has ended, so catch it round this call.
        """
        return await self.write(job)

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()

    async def _in_thread(self, engine: Engine, job: Callable[[Connection], T]) -> T:
        deadline = lock_deadline()

        def transact() -> T:
            time_left(deadline)
            with reporting_outages(), engine.begin() as connection:
                return job(connection)

        return await asyncio.get_running_loop().run_in_executor(self._threads, transact)


class PostgresDatabase(Database):
    """PostgreSQL, where each transaction has a thread and a pooled connection of its own."""

    def __init__(self, url: str) -> None:
        super().__init__(url, POSTGRES_THREADS)
        self._reading = self.engine.execution_options(isolation_level="REPEATABLE READ")

    async def peek(self, query: Callable[[Connection], T]) -> T:
        return await self._in_thread(self.engine, query)

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await self._in_thread(self._reading, query)

    async def write(self, job: Callable[[Connection], T]) -> T:
        return await self._in_thread(self.engine, job)


class SQLiteDatabase(Database):
    def __init__(self, url: str) -> None:
        super().__init__(url, SQLITE_THREADS)
        self._writer = GroupCommitter(self.engine)
        self._peeking = self.engine.connect()
        self._peek_lock = Lock()

    async def peek(self, query: Callable[[Connection], T]) -> T:
        # In WAL mode a read waits for nobody, and a look-up costs less than the hop to a thread.
        self._writer.give_way()
        with reporting_outages(), self._peek_lock:
            return query(self._peeking)

    async def read(self, query: Callable[[Connection], T]) -> T:
        def in_one_snapshot(connection: Connection) -> T:
            connection.exec_driver_sql("BEGIN")
            return query(connection)

        return await self._in_thread(self.engine, in_one_snapshot)

    async def write(self, job: Callable[[Connection], T]) -> T:
        with reporting_outages():
            return await self._writer.submit(job)

    def close(self) -> None:
        self._writer.close()
        self._peeking.close()
        super().close()
