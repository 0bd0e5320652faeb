"""Bringing a database up to date, safely when several servers start at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from filelock import FileLock
from sqlalchemy import Connection, Engine, func, select

from crumble.resources import MIGRATIONS

_ADVISORY_LOCK = 0x6372756D  # "crum"


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


@contextmanager
def alone(engine: Engine) -> Iterator[Connection]:
    """A transaction that no other starting server runs beside, fit for changing the schema."""
    if engine.dialect.name != "sqlite":
        with engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
            yield connection
        return
    path = Path(str(engine.url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"), engine.connect() as connection:
        connection.detach()  # it must not return to the pool with foreign keys off
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # Altering a table means copying and dropping it, and the drop would cascade to its children.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
        connection.commit()


def migrate(connection: Connection) -> None:
    command.upgrade(alembic_config(connection), "head")
