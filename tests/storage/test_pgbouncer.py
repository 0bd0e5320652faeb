from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
from sqlalchemy import text

from crumble.services.site import prepare_database
from crumble.settings import Settings
from crumble.storage import connections, migrations
from crumble.storage.connections import connected
from tests.helpers.pgbouncer import PGBOUNCER, SERVER_CONNECTIONS, pgbouncer_before
from tests.helpers.playing import Player, wait_for

pytestmark = pytest.mark.only_on("postgresql")


@pytest.fixture(autouse=True)
def needs_pgbouncer(request):
    if not PGBOUNCER:
        (pytest.fail if request.config.getoption("--postgres") else pytest.skip)("PgBouncer is not installed")


def ask_every_server_process(url, query):
    """Holding a transaction open on each makes PgBouncer start them all."""
    with ExitStack() as stack:
        clients = [stack.enter_context(psycopg.connect(url)) for _ in range(SERVER_CONNECTIONS)]
        return {client.execute(query).fetchone()[0] for client in clients}


@pytest.fixture
def settings(database_url):
    with pgbouncer_before(database_url) as url:
        assert len(ask_every_server_process(url, "SELECT pg_backend_pid()")) == SERVER_CONNECTIONS
        yield Settings(database_url=url, timezone="UTC")


def test_many_play_whole_games_at_once_and_leave_nothing_on_the_server(new_client, settings):
    def play(_):
        player = Player(new_client())
        player.hint()
        player.finish()
        return player.game["score"], player.client.get("/stats").status_code

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(play, range(12))) == [(85, 200)] * 12

    url = settings.database_url
    assert ask_every_server_process(url, "SELECT count(*) FROM pg_prepared_statements") == {0}
    assert ask_every_server_process(url, "SHOW lock_timeout") == {"0"}


@pytest.mark.parametrize("way", ["read", "write", "write_quickly"])
def test_every_transaction_has_its_lock_timeout(site, way):
    run = getattr(site.database, way)

    timeouts = [wait_for(run(lambda db: db.scalar(text("SHOW lock_timeout")))) for _ in range(6)]

    assert "0" not in timeouts


@pytest.mark.parametrize("table", ["tallies", "moves"], ids=["the write", "the look-up"])
def test_a_lock_gives_503_until_it_is_free(player, database_url, monkeypatch, table):
    player.hint()

    with monkeypatch.context() as patch, connected(database_url) as engine, engine.begin() as other:
        patch.setattr(connections, "LOCK_WAIT_SECONDS", 0.3)
        other.execute(text(f"LOCK TABLE {table}"))
        assert player.send("hint", turn=1).status_code == 503

    assert player.hint()["game"]["mistakes"] == 2


def test_an_empty_database_is_migrated(empty_database_url):
    with pgbouncer_before(empty_database_url) as url:
        prepare_database(Settings(database_url=url))

    with connected(empty_database_url) as engine, engine.connect() as db:
        assert not migrations.is_behind(db)


def test_without_a_pooler_statements_are_still_prepared(database_url):
    with connected(database_url) as engine, engine.connect() as db:
        for _ in range(10):
            db.scalar(text("SELECT 1"))

        assert db.scalar(text("SELECT count(*) FROM pg_prepared_statements")) == 1
