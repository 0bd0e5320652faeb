"""Opening SQLite or PostgreSQL with the settings that Crumble relies on."""

import sqlite3

from sqlalchemy import URL, Engine, create_engine, event, make_url

LOCK_WAIT_SECONDS = 5


def parse_url(url: str) -> URL:
    parsed = make_url(url)
    return parsed.set(drivername="postgresql+psycopg") if parsed.drivername == "postgresql" else parsed


def connect(url: str) -> Engine:
    parsed = parse_url(url)
    if parsed.get_backend_name() != "sqlite":
        return create_engine(parsed, pool_size=10, max_overflow=0, pool_pre_ping=True)

    engine = create_engine(parsed, connect_args={"timeout": LOCK_WAIT_SECONDS}, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # we say BEGIN ourselves
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    return engine
