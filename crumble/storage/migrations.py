"""Bringing a database up to date, safely when several servers start at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from crumble.clock import Clock, system_clock
from crumble.errors import Refusal
from crumble.resources import MIGRATIONS
from crumble.storage import safety_copies, sqlite_files

_ADVISORY_LOCK = 0x6372756D  # "crum"


def alembic_config(connection: Connection, clock: Clock = system_clock) -> Config:
    config = Config(attributes={"connection": connection, "clock": clock})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def revision_of(connection: Connection) -> str | None:
    """The database's last migration, or None if Crumble has never opened it."""
    return MigrationContext.configure(connection).get_current_revision()


@cache
def _known_revisions(folder: Path) -> list[str]:
    """This release's migrations, newest first."""
    return [script.revision for script in ScriptDirectory(folder).walk_revisions()]


def is_behind(connection: Connection) -> bool:
    """Whether there are migrations to run. A database that is ahead of this release is refused."""
    known, revision = _known_revisions(MIGRATIONS), revision_of(connection)
    if revision and revision not in known:
        raise Refusal(
            f"This database is from a newer release of Crumble (schema {revision}; this release has "
            f"{known[0]}), so it was left untouched. Upgrade Crumble, or restore an earlier backup."
        )
    return revision != known[0]


@contextmanager
def exclusive_transaction(engine: Engine) -> Iterator[Connection]:
    """A transaction that no other starting server runs beside, fit for changing the schema."""
    if engine.dialect.name != "sqlite":
        with engine.begin() as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # another's migration may be long
            connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
            yield connection
        return
    path = Path(str(engine.url.database))
    with sqlite_files.start_lock(path), _connect_privately(engine, path) as connection:
        connection.detach()  # it must not return to the pool with foreign keys off
        if is_behind(connection) and (revision := revision_of(connection)):
            safety_copies.keep_before_migrating(path, revision)
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # Altering a table means copying and dropping it, and the drop would cascade to its children.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
        connection.commit()


def _connect_privately(engine: Engine, path: Path) -> Connection:
    """Left to itself, SQLite would make a new file that every user of the machine can read."""
    if not path.exists():
        path.touch(0o600)
    return engine.connect()


def migrate(connection: Connection, clock: Clock = system_clock) -> None:
    if is_behind(connection):
        command.upgrade(alembic_config(connection, clock), "head")
