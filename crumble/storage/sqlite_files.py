"""Whole SQLite files: copying one that is in use, and putting one in another's place."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock

from crumble.errors import Refusal
from crumble.storage.scratch_folders import draft_in


def start_lock(path: Path) -> FileLock:
    """Held while a database is migrated or replaced."""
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


def move_out_of_the_way(path: Path) -> Path | None:
    """Move a database, even a damaged one, out of the way. Returns where to, if there was one."""
    if path.exists():
        _refuse_if_open(path)
    # The write-ahead log must go with it. Left behind, it would be applied to the next file of that name.
    suffixes = [suffix for suffix in ("", "-wal", "-shm") if Path(f"{path}{suffix}").exists()]
    kept = unused_name(path, "before-restore")
    for suffix in suffixes:
        Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    return kept if kept.exists() else None


def unused_name(beside: Path, label: str) -> Path:
    names = (f"{beside.stem}.{label}{f'-{n}' if n > 1 else ''}{beside.suffix}" for n in count(1))
    return next(path for path in map(beside.with_name, names) if not path.exists())


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=1)


def _refuse_if_open(path: Path) -> None:
    try:
        with closing(_open(path)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")  # only the sole user may leave WAL mode
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Refusal(f"{path} is in use. Stop the server first.") from None
