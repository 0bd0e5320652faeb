"""Backing a site up, restoring it, and moving it to PostgreSQL. A backup is one SQLite file, from either."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir

from sqlalchemy.exc import DBAPIError

from crumble.errors import Refusal
from crumble.storage import copying, migrations, safety_copies, sqlite_files
from crumble.storage.connections import connected, sqlite_file
from crumble.storage.scratch_folders import draft_in
from crumble.storage.start_checks import check_database


def back_up(url: str, backup: Path) -> None:
    """Copy the site into a new file. It is safe while serving: the site is only read, never migrated."""
    if backup.exists():
        raise Refusal(f"{backup} exists already. Choose another name.")
    with _explaining("No backup was made"), sqlite_files.atomic_write(backup) as draft:
        if path := sqlite_file(url):
            _snapshot_site(path, draft)
        else:
            _export(url, draft)


def restore(backup: Path, url: str) -> Path | None:
    """Make a backup the site's database. Returns where a SQLite file that it displaced is kept."""
    path = sqlite_file(url)
    if path is None:
        copy_to_postgres(backup, url)
        return None
    with (
        _explaining("Nothing was restored"),
        sqlite_files.start_lock(path),
        sqlite_files.atomic_write(path) as draft,
    ):
        _snapshot_site(backup, draft)
        with connected(f"sqlite:///{draft}") as engine, engine.connect() as connection:
            migrations.is_behind(connection)  # refuses a backup from a newer release
        return safety_copies.keep_before_restoring(path, backup)


def copy_to_postgres(path: Path, url: str) -> dict[str, int]:
    """Copy all of a SQLite site, or none. The file is left as it is. Returns the rows in each table."""
    with _explaining("Nothing was copied"), draft_in(Path(gettempdir())) as snapshot:
        check_database(url)
        _snapshot_site(path, snapshot)
        with (
            connected(f"sqlite:///{snapshot}") as sqlite,
            connected(url) as postgres,
            migrations.exclusive_transaction(sqlite) as source,
            migrations.exclusive_transaction(postgres) as target,
        ):
            migrations.migrate(source)
            migrations.migrate(target)
            if copying.has_been_used(target):
                raise Refusal(
                    "That PostgreSQL database has been played on or edited, so nothing was copied. "
                    "Create an empty one for this."
                )
            return copying.copy_tables(source, target)


def _snapshot_site(path: Path, copy: Path) -> None:
    if not path.is_file():
        raise Refusal(f"There is no database at {path}.")
    sqlite_files.snapshot(path, copy)
    with connected(f"sqlite:///{copy}") as engine, engine.connect() as connection:
        if migrations.revision_of(connection) is None:
            raise Refusal(f"{path} is not a Crumble database.")


def _export(url: str, file: Path) -> None:
    check_database(f"sqlite:///{file}")
    check_database(url)
    with (
        connected(url) as postgres,
        connected(f"sqlite:///{file}") as sqlite,
        postgres.execution_options(isolation_level="REPEATABLE READ").begin() as source,
    ):
        if migrations.is_behind(source):
            raise Refusal("This database is empty or from an earlier release. Back it up with pg_dump.")
        with sqlite.begin() as target:
            target.exec_driver_sql("BEGIN")
            migrations.migrate(target)
            copying.copy_tables(source, target)


@contextmanager
def _explaining(outcome: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise Refusal(f"{outcome}: {error.orig if isinstance(error, DBAPIError) else error}") from None
