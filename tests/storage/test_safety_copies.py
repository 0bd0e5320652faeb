import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from crumble.services.backups import restore
from crumble.services.site import prepare_database
from crumble.settings import Settings
from crumble.storage.connections import sqlite_file
from crumble.storage.safety_copies import DAYS_KEPT, keep_before_migrating, remove_expired
from tests.helpers.background import work_until

NOT_OURS = {"site.schema-0004.mine.sqlite3", "other.before-restore.sqlite3", "site-2026-03-14.sqlite3"}


@pytest.fixture
def path(prepared_file, tmp_path):
    (tmp_path / "data").mkdir()
    path = shutil.copy(prepared_file, tmp_path / "data/site.sqlite3")
    prepare_database(Settings(database_url=f"sqlite:///{path}"))
    for name in NOT_OURS:
        put(path.with_name(name), days_old=999)
    return path


def put(file, days_old):
    file.touch()
    os.utime(file, (then := time.time() - days_old * 86_400, then))
    return file


def copies(path):
    names = {file.name for file in path.parent.iterdir()}
    assert names >= NOT_OURS
    return names - NOT_OURS - {path.name, f"{path.name}.lock"}


def test_an_upgrade_leaves_one_copy_however_often_it_is_tried(path):
    for label in ("schema-0004.sqlite3", "schema-0004-2.sqlite3", "before-restore.sqlite3-wal"):
        put(path.with_name(f"site.{label}"), days_old=1)

    for _ in range(3):
        keep_before_migrating(path, "0016")

    assert copies(path) == {"site.schema-0016.sqlite3"}


def test_a_restore_leaves_one_copy_whose_days_count_from_then(path, prepared_file):
    keep_before_migrating(path, "0016")

    for _ in range(2):
        restore(prepared_file, f"sqlite:///{put(path, days_old=99)}")
    remove_expired(path)

    assert copies(path) == {"site.before-restore.sqlite3"}


def test_going_back_and_upgrading_again_loses_neither_database(path):
    keep_before_migrating(path, "0016")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE since_the_upgrade (a)")

    displaced = restore(path.with_name("site.schema-0016.sqlite3"), f"sqlite:///{path}")
    keep_before_migrating(path, "0016")

    assert copies(path) == {"site.schema-0016.sqlite3", displaced.name}
    assert b"since_the_upgrade" in displaced.read_bytes()


def test_an_upgrade_long_after_a_restore_has_its_own_copy(path, prepared_file):
    restore(prepared_file, f"sqlite:///{path}")
    prepare_database(Settings(database_url=f"sqlite:///{path}"))

    keep_before_migrating(path, "0016")

    assert copies(path) == {"site.schema-0016.sqlite3"}


@pytest.mark.parametrize(("days_old", "stays"), [(DAYS_KEPT - 0.1, True), (DAYS_KEPT + 0.1, False)])
def test_a_copy_is_kept_for_the_stated_time(path, days_old, stays):
    copy = put(path.with_name("site.schema-0016.sqlite3"), days_old)

    remove_expired(path)

    assert copies(path) == ({copy.name} if stays else set())


@pytest.mark.only_on("sqlite")
def test_a_running_server_removes_an_old_copy_and_what_a_killed_upgrade_left(site, client):
    path = sqlite_file(site.settings.database_url)
    old = put(path.with_name(f"{path.stem}.before-restore{path.suffix}"), DAYS_KEPT + 1)
    (unfinished := path.with_name(".unfinished-killed")).mkdir()
    for name in ("draft.sqlite3", "writer.lock"):
        (unfinished / name).touch()

    work_until(site, lambda: not old.exists())

    assert not unfinished.exists()
    assert f"up to {DAYS_KEPT} days" in client.get("/progress").text
