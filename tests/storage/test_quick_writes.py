import asyncio
import sqlite3
from contextlib import closing
from threading import Event

import pytest
from sqlalchemy import func, insert, select, text
from sqlalchemy.exc import IntegrityError

from crumble.errors import Unavailable
from crumble.storage import connections
from crumble.storage.connections import POSTGRES_CONNECTIONS, connected, sqlite_file
from crumble.storage.prepared import Prepared
from crumble.storage.schema.play import throttles
from tests.helpers.playing import wait_for

ADD = Prepared(insert(throttles), "key", "tries", "resets_at")
ALL_KEYS = select(throttles.c.key)
OURS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.fixture
def add(clock):
    return lambda db, key: ADD(db, key=key, tries=1, resets_at=clock())


def stored_keys(site):
    return wait_for(site.database.read(lambda db: db.scalars(ALL_KEYS).all()))


@pytest.mark.parametrize("key", ["it's", "100%s %(key)s", "\\'; COMMIT; --", "é🍪"])
def test_text_stays_text(site, add, key):
    wait_for(site.database.write_quickly(lambda db: add(db, key)))

    assert stored_keys(site) == [key]


@pytest.mark.parametrize(
    "read", [Prepared(ALL_KEYS), lambda db: db.execute(ALL_KEYS).all()], ids=["prepared", "ordinary"]
)
def test_a_job_sees_its_own_changes_and_its_failure_undoes_them(site, add, read):
    def job(db):
        add(db, "first")
        raise LookupError(list(read(db)))

    with pytest.raises(LookupError, match="first"):
        wait_for(site.database.write_quickly(job))

    assert stored_keys(site) == []


def test_a_last_statement_that_fails_undoes_the_rest_and_spoils_no_later_write(site, add):
    with pytest.raises(IntegrityError):
        wait_for(site.database.write_quickly(lambda db: [add(db, key) for key in ("one", "two", "two")]))
    wait_for(site.database.write_quickly(lambda db: add(db, "later")))

    assert stored_keys(site) == ["later"]


@pytest.mark.only_on("postgresql")
def test_a_worker_keeps_within_its_connections_and_replaces_those_that_are_dropped(site, add, database_url):
    async def crowd(name):
        database = site.database
        await asyncio.gather(
            *(database.write_quickly(lambda db, n=n: add(db, f"{name} {n}")) for n in range(30)),
            *(ask(lambda db: db.scalar(select(func.now()))) for ask in [database.peek, database.read] * 30),
        )

    wait_for(crowd("before"))
    with connected(database_url) as engine, engine.connect() as db:
        dropped = db.scalars(text(f"SELECT pg_terminate_backend(pid, 5000) {OURS}")).all()
    wait_for(crowd("after"))

    assert 1 < len(dropped) <= POSTGRES_CONNECTIONS
    assert len(stored_keys(site)) == 60


@pytest.mark.only_on("sqlite")
def test_a_write_behind_another_gives_up_on_its_own_clock_and_never_runs(
    site, add, database_url, monkeypatch
):
    """The first waits for the lock as long as SQLite will. The second's wait must not begin only then."""

    async def two_writes(other):
        first = asyncio.create_task(site.database.write(lambda db: add(db, "first")))
        await asyncio.sleep(0.05)
        monkeypatch.setattr(connections, "LOCK_WAIT_SECONDS", 0.05)
        with pytest.raises(Unavailable):
            await site.database.write(lambda db: add(db, "second"))
        monkeypatch.undo()
        other.rollback()
        await first
        await site.database.write(lambda db: add(db, "third"))

    with closing(sqlite3.connect(sqlite_file(database_url), check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        wait_for(two_writes(other))

    assert sorted(stored_keys(site)) == ["first", "third"]


@pytest.mark.only_on("sqlite")
def test_a_write_that_has_begun_is_not_given_up(site, add, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_WAIT_SECONDS", 0.5)
    past_the_wait = Event()

    async def slow_write():
        asyncio.get_running_loop().call_later(0.6, past_the_wait.set)
        await site.database.write(lambda db: past_the_wait.wait() and add(db, "slow"))

    wait_for(slow_write())

    assert stored_keys(site) == ["slow"]
