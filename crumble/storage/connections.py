"""Opening SQLite or PostgreSQL with the settings that Crumble relies on, and telling when either is down."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, exc, make_url
from sqlalchemy.pool import ConnectionPoolEntry

from crumble.errors import Refusal, Unavailable
from crumble.storage.postgres_tls import tls_options

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection

LOCK_WAIT_SECONDS = 5
POSTGRES_CONNECTIONS = 10

# A server that vanishes without a word must not hold a request for the quarter of an hour that TCP would.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}
_READ_ONLY_SERVER = "25006"  # a primary that has become a standby


def parse_url(url: str) -> URL:
    parsed = make_url(url)
    return parsed.set(drivername="postgresql+psycopg") if parsed.drivername == "postgresql" else parsed


def sqlite_file(url: str) -> Path | None:
    parsed = parse_url(url)
    return Path(str(parsed.database)) if parsed.get_backend_name() == "sqlite" else None


def connect(url: str) -> Engine:
    """An engine for either database. Its errors leave out a query's values, since they go to the log."""
    return _connect_sqlite(url) if sqlite_file(url) else _connect_postgres(parse_url(url))


@contextmanager
def connected(url: str) -> Iterator[Engine]:
    engine = connect(url)
    try:
        yield engine
    finally:
        engine.dispose()


def _connect_sqlite(url: str) -> Engine:
    engine = create_engine(
        url, connect_args={"timeout": LOCK_WAIT_SECONDS}, max_overflow=-1, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # we say BEGIN ourselves
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA temp_store = MEMORY")  # or each savepoint may open a file

    return engine


def _connect_postgres(url: URL) -> Engine:
    if not find_spec("psycopg"):
        raise Refusal('PostgreSQL needs its driver. In Crumble\'s folder, run: pip install ".[postgres]"')
    engine = create_engine(
        url,
        pool_size=POSTGRES_CONNECTIONS,
        max_overflow=0,
        pool_timeout=LOCK_WAIT_SECONDS,
        pool_pre_ping=True,
        hide_parameters=True,
    )
    _configure_postgres(engine)

    @event.listens_for(engine, "begin")
    def limit_lock_waits(connection: Connection) -> None:
        connection.exec_driver_sql(lock_timeout_sql(LOCK_WAIT_SECONDS))

    return engine


async def connect_async(url: str) -> "AsyncConnection":
    """One connection to PostgreSQL, which begins no transaction unless it is sent BEGIN.

    It has an engine to itself, because an engine's own locks serve only one event loop.
    """
    from sqlalchemy.ext.asyncio import create_async_engine  # a site on SQLite is spared loading it

    engine = create_async_engine(
        parse_url(url),
        poolclass=NullPool,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
    )
    _configure_postgres(engine.sync_engine)
    return await engine.connect()


def _configure_postgres(engine: Engine) -> None:
    @event.listens_for(engine, "do_connect")
    def add_defaults(_dialect: object, _record: object, _arguments: object, options: dict[str, Any]) -> None:
        options |= _POSTGRES_TIMEOUTS | tls_options(options) | options

    event.listen(engine, "connect", _prepare_nothing_behind_a_pooler)


def _prepare_nothing_behind_a_pooler(connection: Any, record: ConnectionPoolEntry) -> None:
    """Turn prepared statements off behind a pooler.

    PgBouncer may give each transaction to another server process, which lacks what was prepared.

    A pooler shows itself by greeting us with a process id that is not that of the process that answers.
    """
    cursor = connection.cursor()
    cursor.execute("SELECT pg_backend_pid()")
    [(answering,)] = cursor.fetchall()
    connection.rollback()
    driver: Any = record.driver_connection
    if answering != driver.info.backend_pid:
        driver.prepare_threshold = None


def lock_timeout_sql(seconds: float) -> str:
    """SQL that limits waits for locks in one transaction.

    A pooler would pass a session's setting on to its other clients.
    """
    return f"SET LOCAL lock_timeout = {ceil(1000 * seconds)}"


def lock_wait_seconds() -> float:
    """A little under the wait that is promised, which leaves time to send the reply."""
    return 0.96 * LOCK_WAIT_SECONDS


def lock_deadline() -> float:
    """When a request made now must stop waiting for the database, on the monotonic clock."""
    return monotonic() + lock_wait_seconds()


def time_left(deadline: float) -> float:
    """The seconds to a deadline, or Unavailable if it has passed.

    Time in a queue counts. Otherwise a queue behind a stuck database would long outlast the fault.
    """
    if (seconds := deadline - monotonic()) <= 0:
        raise Unavailable("The database is too slow for the requests that are waiting.")
    return seconds


@contextmanager
def reporting_outages() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if unavailable := outage(error):
            raise unavailable from error
        raise


def outage(error: Exception) -> Unavailable | None:
    """What to raise instead, if an error is the database's trouble and not a mistake in a query."""
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    if isinstance(cause, sqlite3.OperationalError):
        is_down = cause.sqlite_errorcode != sqlite3.SQLITE_ERROR
    else:
        is_down = (
            isinstance(error, exc.OperationalError | exc.TimeoutError)
            or getattr(cause, "sqlstate", None) == _READ_ONLY_SERVER
        )
    return Unavailable(f"The database is unavailable: {cause}") if is_down else None
