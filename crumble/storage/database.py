"""Running queries from async code. Each takes a function of a connection, which is one transaction."""

import asyncio
from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from sqlalchemy import Connection

from crumble.storage.connections import connect
from crumble.storage.group_commit import GroupCommitter

T = TypeVar("T")


class Database:
    """A database server, where each transaction has a thread and a pooled connection of its own."""

    def __init__(self, url: str) -> None:
        self.engine = connect(url)

    async def peek(self, query: Callable[[Connection], T]) -> T:
        """A read that is a few look-ups by key, and is certain to be quick."""
        return await self.read(query)

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await asyncio.to_thread(self._transact, query)

    async def write(self, job: Callable[[Connection], T]) -> T:
        """All of the job's changes are durable when this returns, and none is made if it raises.

        On SQLite every other write waits for the job, so do slow work (hashing, searching) before it.
        """
        return await asyncio.to_thread(self._transact, job)

    def close(self) -> None:
        self.engine.dispose()

    def _transact(self, job: Callable[[Connection], T]) -> T:
        with self.engine.begin() as connection:
            return job(connection)


class SQLiteDatabase(Database):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._writer = GroupCommitter(self.engine)
        self._peeking = self.engine.connect()
        self._peek_lock = Lock()

    async def peek(self, query: Callable[[Connection], T]) -> T:
        # In WAL mode a reader waits for nobody, and a look-up costs less than the hop to a thread.
        with self._peek_lock:
            return query(self._peeking)

    async def read(self, query: Callable[[Connection], T]) -> T:
        def in_one_snapshot(connection: Connection) -> T:
            connection.exec_driver_sql("BEGIN")
            return query(connection)

        return await super().read(in_one_snapshot)

    async def write(self, job: Callable[[Connection], T]) -> T:
        return await self._writer.submit(job)

    def close(self) -> None:
        self._writer.close()
        self._peeking.close()
        super().close()


def open_database(url: str) -> Database:
    return SQLiteDatabase(url) if url.startswith("sqlite") else Database(url)
