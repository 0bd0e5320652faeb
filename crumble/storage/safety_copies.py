"""The copy of a SQLite site that an upgrade or a restore leaves beside it, as the way back.

A player's erasure cannot reach into a copy, so only the latest is kept, and not for long.
"""

import logging
import re
import time
from contextlib import suppress
from pathlib import Path

from crumble.storage import sqlite_files
from crumble.storage.scratch_folders import remove_abandoned

log = logging.getLogger(__name__)

DAYS_KEPT = 14
HOW_LONG = f"for {DAYS_KEPT} days, or until the next upgrade or restore"


def keep_before_migrating(path: Path, revision: str) -> None:
    # A database that has just been restored has its backup, and the one that it displaced is worth more.
    if _named(path, "before-restore").exists() and not sqlite_files.has_been_served(path):
        return
    copy = _named(path, f"schema-{revision}")
    with sqlite_files.atomic_write(copy) as draft:
        sqlite_files.snapshot(path, draft)
    _remove_all_but(path, copy)
    log.warning("The database as it was before this upgrade is kept as %s %s.", copy, HOW_LONG)


def keep_before_restoring(path: Path, backup: Path) -> Path | None:
    """Move the database out of the way, and return where to, if there was one. The backup always stays."""
    copy = _named(path, "before-restore")
    if not sqlite_files.move(path, copy):
        return None
    for file in sqlite_files.files_of(copy):
        file.touch()  # its days count from now
    _remove_all_but(path, copy, backup)
    return copy


def remove_expired(path: Path) -> None:
    """Remove the copies that are too old, and any half-made one that a killed process left."""
    remove_abandoned(path.parent)
    for file in _copies_of(path):
        with suppress(FileNotFoundError):  # another worker has removed it
            if time.time() - file.stat().st_mtime > DAYS_KEPT * 24 * 60 * 60:
                _remove(file)


def _named(path: Path, label: str) -> Path:
    return path.with_name(f"{path.stem}.{label}{path.suffix}")


def _copies_of(path: Path) -> list[Path]:
    """A database's safety copies, with their logs and the numbered ones that earlier releases piled up."""
    label = r"\.(schema-\d{4}|before-restore)(-\d+)?"
    ours = re.compile(re.escape(path.stem) + label + re.escape(path.suffix) + "(-wal|-shm)?")
    return [file for file in path.parent.iterdir() if ours.fullmatch(file.name)]


def _remove_all_but(path: Path, *kept: Path) -> None:
    spared = {file.resolve() for each in kept for file in sqlite_files.files_of(each)}
    for file in _copies_of(path):
        if file.resolve() not in spared:
            _remove(file)


def _remove(file: Path) -> None:
    file.unlink(missing_ok=True)
    log.info("Removed the old copy %s.", file)
