"""Opening SQLite or PostgreSQL with the settings that Crumble relies on, and telling when either is down."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from crumble.errors import Refusal, Unavailable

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
    """Its errors leave out the values in a query, since they go to the log."""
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
        connect_args={name: value for name, value in _POSTGRES_TIMEOUTS.items() if name not in url.query},
        pool_size=POSTGRES_CONNECTIONS,
        max_overflow=0,
        pool_timeout=LOCK_WAIT_SECONDS,
        pool_pre_ping=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
        connection.commit()

    return engine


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
