"""Folders for half-made copies of a database, and clearing away those that a killed process left behind."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

PREFIX = ".unfinished-"
STALE_AFTER_SECONDS = 24 * 60 * 60
_DRAFT = "draft.sqlite3"
_LOCK = "writer.lock"
_OURS = ("draft.", _LOCK, PREFIX)  # SQLite and migrations put further files beside a draft


@contextmanager
def draft_in(parent: Path) -> Iterator[Path]:
    """Yields a place to write a file, in a private folder that is removed afterwards."""
    remove_abandoned(parent)
    with (
        TemporaryDirectory(dir=parent, prefix=PREFIX, ignore_cleanup_errors=True) as name,
        FileLock(Path(name, _LOCK)),  # the system releases it when the process ends, however it ends
    ):
        yield Path(name, _DRAFT)


def remove_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{PREFIX}*"):
        with suppress(OSError):  # it is in use, or another user's, or has just gone
            _remove_if_abandoned(folder)


def _remove_if_abandoned(folder: Path) -> None:
    files = {path.name: path for path in folder.iterdir()}
    if folder.is_symlink() or not all(name.startswith(_OURS) for name in files):
        return  # not one of ours
    if _DRAFT in files and _LOCK in files:
        with FileLock(files[_LOCK], blocking=False):  # raises an OSError if its writer is alive
            pass
    else:
        # Its writer has yet to take the lock, or is from a release that took none. Only age can tell.
        last_written = max(path.stat().st_mtime for path in [folder, *files.values()])
        if time.time() - last_written < STALE_AFTER_SECONDS:
            return
    shutil.rmtree(folder)
