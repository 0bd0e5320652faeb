import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from crumble.services.backups import back_up
from crumble.storage.scratch_folders import STALE_AFTER_SECONDS

HALF_A_BACKUP = """
import sys, pathlib
from crumble.storage.sqlite_files import atomic_write
with atomic_write(pathlib.Path(sys.argv[1])) as draft:
    draft.write_text("slow")
    print(flush=True)
    input()
"""


@contextmanager
def backup_under_way(path):
    command = [sys.executable, "-c", HALF_A_BACKUP, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield process


def make_old(folder):
    then = time.time() - STALE_AFTER_SECONDS - 1
    for path in [*folder.iterdir(), folder]:
        os.utime(path, (then, then))


@pytest.fixture
def back_up_beside(prepared_file, tmp_path):
    """Takes a backup, and returns the names that are then in its folder."""

    def run():
        back_up(f"sqlite:///{prepared_file}", tmp_path / "new")
        return {path.name for path in tmp_path.iterdir()}

    return run


def test_the_next_backup_clears_away_what_a_killed_one_left(back_up_beside, tmp_path):
    with backup_under_way(tmp_path / "killed") as process:
        process.kill()
    assert len(list(tmp_path.glob(".unfinished-*"))) == 1

    assert back_up_beside() == {"new"}


def test_a_backup_under_way_is_left_alone_however_slow_it_is(back_up_beside, tmp_path):
    with backup_under_way(tmp_path / "slow") as process:
        [folder] = tmp_path.iterdir()
        make_old(folder)
        assert back_up_beside() == {"new", folder.name}
        process.communicate(b"\n")

    assert (tmp_path / "slow").read_text() == "slow"


def test_a_folder_with_no_lock_goes_only_if_it_is_old_and_holds_nothing_else(back_up_beside, tmp_path):
    for name, file in {"old": "draft.sqlite3", "fresh": "draft.sqlite3", "novel": "chapter 1.txt"}.items():
        (tmp_path / f".unfinished-{name}").mkdir()
        (tmp_path / f".unfinished-{name}" / file).touch()
    make_old(tmp_path / ".unfinished-old")
    make_old(tmp_path / ".unfinished-novel")

    assert back_up_beside() == {"new", ".unfinished-fresh", ".unfinished-novel"}
