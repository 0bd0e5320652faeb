import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest
from sqlalchemy import text, true

from crumble.days.numbering import FIRST_DAY
from crumble.storage import boards, connections, tallies
from crumble.storage.connections import connected, sqlite_file
from tests.helpers.crowd import Crowd, lost_moves
from tests.helpers.playing import Player, wait_for
from tests.helpers.servers import serve_as_process


@pytest.fixture
def short_waits(monkeypatch):
    monkeypatch.setattr(connections, "LOCK_WAIT_SECONDS", 0.2)


def assert_unavailable(player):
    for reply in (
        player.send("hint", turn=1),
        player.client.get("/readyz", headers={"Accept": "application/json"}),
    ):
        assert reply.status_code == 503
        assert "Your progress is safe" in reply.json()["detail"]
        assert int(reply.headers["retry-after"]) > 0
    assert player.client.get("/healthz").status_code == 200


def assert_recovered_with_nothing_charged(player):
    assert player.client.get("/readyz").status_code == 200
    assert player.game["mistakes"] == 1
    assert player.hint()["game"]["mistakes"] == 2


@pytest.mark.only_on("sqlite")
@pytest.mark.exhaustive
def test_twenty_kills_under_load_lose_no_acknowledged_move(database_url):
    crowd = Crowd()

    for _ in range(20):
        with serve_as_process(database_url) as (address, process), crowd.playing(address):
            process.kill()

    assert lost_moves(database_url, crowd.acknowledged) == 0
    with connected(database_url) as engine, engine.connect() as db:
        assert db.scalar(text("PRAGMA integrity_check")) == "ok"
        board_id, counted = boards.on_day(db, FIRST_DAY).id, tallies.count(db, true())
        figures = tallies.figures(db, board_id)
    assert (figures.players, figures.hints) == (
        counted[board_id, "players", ""],
        counted[board_id, "hints", ""],
    )


@pytest.mark.only_on("sqlite")
def test_every_commit_is_flushed_to_disk(site):
    """Killing a process cannot show this: only a power cut would."""
    with site.database.engine.connect() as db:
        assert (db.scalar(text("PRAGMA synchronous")), db.scalar(text("PRAGMA journal_mode"))) == (2, "wal")


@pytest.mark.only_on("sqlite")
def test_a_disk_that_takes_no_more_gives_503_until_it_does(database_url):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a running process")
    with serve_as_process(database_url) as (address, process), httpx.Client(base_url=address) as client:
        player = Player(client, FIRST_DAY)
        player.hint()

        usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert_unavailable(player)
        assert client.get("/").status_code == 200

        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)
        assert_recovered_with_nothing_charged(player)


@pytest.mark.only_on("sqlite")
def test_a_full_database_stores_exactly_the_moves_it_acknowledged(site, new_client):
    def limit_size(pages):
        wait_for(site.database.write(lambda db: db.scalar(text(f"PRAGMA max_page_count = {pages}"))))

    limit_size(1)  # SQLite takes this to mean the size it is now
    players = [Player(new_client()) for _ in range(100)]
    with ThreadPoolExecutor(10) as pool:
        statuses = list(pool.map(lambda player: player.send("hint", turn=0).status_code, players))
    limit_size(10**6)

    assert set(statuses) == {200, 503}
    assert [player.game["mistakes"] for player in players] == [status == 200 for status in statuses]
    assert players[statuses.index(503)].hint()["game"]["mistakes"] == 1


@pytest.mark.only_on("sqlite")
def test_a_locked_file_gives_503_until_it_is_free(short_waits, player, database_url):
    player.hint()

    with closing(sqlite3.connect(sqlite_file(database_url))) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_unavailable(player)
        assert player.trace("CROW")["verdict"] == "fits_theme"

    assert_recovered_with_nothing_charged(player)


@pytest.mark.only_on("postgresql")
def test_locked_tables_give_503_until_they_are_free(short_waits, player, database_url):
    player.hint()

    with connected(database_url) as engine, engine.begin() as other:
        other.execute(text("LOCK TABLE tallies, throttles"))
        assert_unavailable(player)

    assert_recovered_with_nothing_charged(player)


@pytest.mark.only_on("postgresql")
def test_a_postgresql_restart_gives_503_until_it_is_back(player, postgres, caplog, database_url):
    player.hint()

    postgres.stop()
    try:
        assert_unavailable(player)
        page = player.client.get("/")
    finally:
        postgres.start()

    assert page.status_code == 503 and "Back in a moment" in page.text
    assert "The database is unavailable" in caplog.text
    assert connections.parse_url(database_url).password not in caplog.text
    assert_recovered_with_nothing_charged(player)


@pytest.mark.only_on("postgresql")
def test_a_connection_lost_half_way_through_a_move_stores_none_of_it(player, monkeypatch):
    player.hint()
    add = tallies.add

    def cut_off_then_add(connection, amounts):
        backend = connection.scalar(text("SELECT pg_backend_pid()"))
        with connection.engine.connect() as other:
            other.execute(text("SELECT pg_terminate_backend(:pid, 5000)"), {"pid": backend})
        add(connection, amounts)

    with monkeypatch.context() as patch:
        patch.setattr(tallies, "add", cut_off_then_add)
        assert player.send("hint", turn=1).status_code == 503

    assert_recovered_with_nothing_charged(player)


@pytest.mark.exhaustive
def test_servers_starting_at_once_on_an_empty_database_all_come_up(empty_database_url):
    with ExitStack() as running, ThreadPoolExecutor(4) as pool:
        servers = pool.map(lambda _: running.enter_context(serve_as_process(empty_database_url)), range(4))

        replies = [
            httpx.post(f"{at}/api/games/{FIRST_DAY}/hint", json={"turn": 0}) for at, _ in list(servers)
        ]

    assert [reply.status_code for reply in replies] == [200] * 4
    assert len({reply.json()["game"]["board_id"] for reply in replies}) == 1
