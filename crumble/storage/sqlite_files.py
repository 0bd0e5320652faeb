"""Whole SQLite files: copying one that is in use, and putting one in another's place."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock

from crumble.errors import Refusal
from crumble.storage.scratch_folders import draft_in


def start_lock(path: Path) -> FileLock:
    """The lock that is held while a database is migrated or replaced."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(f"{path}.lock")


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yields a place to write a file. It takes the real name only once it is complete and on disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_in(path.parent) as draft:
        yield draft
        draft.chmod(0o600)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


def snapshot(source: Path, target: Path) -> None:
    """Copy one moment of a database into a single file. Writers carry on meanwhile."""
    with closing(_open(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        [verdict] = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({' '.join(verdict.split())})")


def files_of(path: Path) -> list[Path]:
    """Those that exist of a database and its write-ahead log."""
    return [file for suffix in ("", "-wal", "-shm") if (file := Path(f"{path}{suffix}")).exists()]


def move(path: Path, target: Path) -> bool:
    """Move a database, even a damaged one, over another. Returns whether there was one to move."""
    if found := path.exists():
        _refuse_if_open(path)
        for file in files_of(target):
            file.unlink()
    # The write-ahead log must not stay behind, or it would be applied to the next file of that name.
    for file in files_of(path):
        if found:
            file.rename(f"{target}{file.name.removeprefix(path.name)}")
        else:
            file.unlink()
    return found


def has_been_served(path: Path) -> bool:
    """Whether a file is in WAL mode, which a site is once it has been opened, and a snapshot is not."""
    with closing(_open(path)) as connection:
        return bool(connection.execute("PRAGMA journal_mode").fetchone() == ("wal",))


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=1)


def _refuse_if_open(path: Path) -> None:
    try:
        with closing(_open(path)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")  # only the sole user may leave WAL mode
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Refusal(f"{path} is in use. Stop the server first.") from None
