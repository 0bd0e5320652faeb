"""Sending a short PostgreSQL transaction in as few round trips as it can take.

A `Prepared` statement that returns no rows waits, and travels with the next one that does, or with the
COMMIT. Most moves are then one message, and hold the lock on a running total for no round trip at all.
This stores about 1.5 times as many moves a second.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

import psycopg
from sqlalchemy import Connection, event
from sqlalchemy.exc import DBAPIError

from crumble.storage.connections import lock_timeout_sql
from crumble.storage.prepared import BATCH, Rows


class Batch:
    """One for each connection from `connect_async`, to be used inside its `run_sync`."""

    def __init__(self, connection: Connection) -> None:
        self._info = connection.info
        self._adapter = cast(Any, connection.connection.dbapi_connection)
        # A message with several statements cannot have parameters, so this cursor quotes their values itself.
        self._cursor = psycopg.AsyncClientCursor(self._adapter.driver_connection)
        self._waiting: list[str] = []
        # An ordinary statement must not overtake those that came before it.
        event.listen(connection, "before_cursor_execute", lambda *_: self.send())

    @contextmanager
    def transaction(self, lock_wait_seconds: float) -> Iterator[None]:
        self._info[BATCH] = self
        self._waiting = ["BEGIN", lock_timeout_sql(lock_wait_seconds)]
        try:
            yield
            self._waiting.append("COMMIT")
            self.send()
        except Exception:
            with suppress(psycopg.OperationalError):  # a lost connection has been rolled back already
                self._adapter.rollback()
            raise
        finally:
            self._waiting = []
            self._info.pop(BATCH, None)

    def add(self, sql: str, values: dict[str, Any]) -> None:
        self._waiting.append(self._cursor.mogrify(sql, values))

    def send(self) -> Rows:
        """Returns the rows of the last statement."""
        message, self._waiting = "; ".join(self._waiting), []

        async def exchange(_driver: object) -> Rows:
            await self._cursor.execute(message)
            await self._cursor.set_result(-1)
            return [] if self._cursor.rownumber is None else await self._cursor.fetchall()

        try:
            return self._adapter.run_async(exchange) if message else []
        except psycopg.Error as error:
            # The message is left out, because it holds the values and errors go to the log.
            raise DBAPIError.instance(None, None, error, psycopg.Error) from error
