import asyncio
from threading import Barrier

from sqlalchemy import literal, select

from crumble.storage.database import POSTGRES_THREADS, SQLITE_THREADS
from tests.helpers.playing import wait_for


def test_more_reads_at_once_than_there_are_threads_take_turns(site, database_kind):
    at_once = SQLITE_THREADS if database_kind == "sqlite" else POSTGRES_THREADS
    all_in_use = Barrier(at_once, timeout=30)

    def echo(db, number):
        all_in_use.wait()
        return db.scalar(select(literal(number)))

    async def read_all(numbers):
        return await asyncio.gather(*(site.database.read(lambda db, n=n: echo(db, n)) for n in numbers))

    assert wait_for(read_all(range(3 * at_once))) == list(range(3 * at_once))
