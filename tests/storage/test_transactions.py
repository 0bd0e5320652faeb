import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from crumble.storage import boards, games, guess_counts, players
from crumble.storage.schema import play as tables
from tests.helpers.playing import TODAY, wait_for


def together(*coroutines):
    async def run():
        return await asyncio.gather(*coroutines, return_exceptions=True)

    return wait_for(run())


def count_players(db):
    return db.scalar(select(func.count()).select_from(tables.players))


def test_a_write_that_fails_spoils_none_sent_with_it(site, clock):
    def add(number):
        def job(db):
            players.ensure_player(db, f"device {number}", clock())
            return 1 / (number % 2)

        return site.database.write(job)

    results = together(*map(add, range(20)))

    assert [isinstance(result, ZeroDivisionError) for result in results] == [True, False] * 10
    stored = wait_for(site.database.read(lambda db: set(db.scalars(select(tables.devices.c.token_hash)))))
    assert stored == {f"device {number}" for number in range(1, 20, 2)}


def test_a_device_that_arrives_many_times_at_once_is_one_player(site, clock):
    ids = together(
        *(site.database.write(lambda db: players.ensure_player(db, "one", clock())) for _ in range(20))
    )

    assert len(set(ids)) == wait_for(site.database.read(count_players)) == 1


def test_tries_made_at_once_are_all_counted(site, clock):
    def guess(db):
        return guess_counts.count_try(db, "key", clock(), timedelta(hours=1))[0]

    assert sorted(together(*(site.database.write(guess) for _ in range(20)))) == list(range(1, 21))


def test_a_read_sees_one_moment(site, player):
    def count_around_a_move(db):
        before = count_players(db)
        player.hint()
        return before, count_players(db)

    assert wait_for(site.database.read(count_around_a_move)) == (0, 0)
    assert wait_for(site.database.peek(count_players)) == 1


def test_a_prepared_statement_stores_and_fails_as_an_ordinary_one_does(site, clock):
    def begin(db):
        player = players.ensure_player(db, "one", clock())
        games.begin(db, player, boards.on_day(db, TODAY).id, TODAY, clock())
        same = (tables.games.c.begun_on == TODAY) & (tables.games.c.begun_at == clock())
        return db.scalar(select(tables.games.c.begun_at).where(same))

    assert wait_for(site.database.write(begin)) == clock()
    with pytest.raises(IntegrityError):
        wait_for(site.database.write(begin))


def test_a_mistake_in_a_query_is_no_outage_and_its_values_stay_out_of_the_error(site):
    secret = "a-secret"

    with pytest.raises(DBAPIError) as raised:
        wait_for(site.database.read(lambda db: db.execute(select(func.no_such_function(secret)))))

    assert secret not in str(raised.value)


@pytest.mark.only_on("sqlite")
def test_writes_that_wait_together_share_a_commit(site, clock):
    statements = []
    wait_for(site.database.write(lambda db: db.connection.set_trace_callback(statements.append)))

    together(*(site.database.write(count_players) for _ in range(200)))

    assert 2 <= statements.count("COMMIT") < 100
