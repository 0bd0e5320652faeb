import socket
import sys
from contextlib import suppress
from datetime import timedelta
from urllib.parse import urlsplit

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from crumble.archive.shipped import shipped_days
from crumble.cli.serve import _allow_many_connections
from crumble.days.numbering import FIRST_DAY
from crumble.services.tokens import new_token
from crumble.storage import boards
from crumble.storage.connections import sqlite_file
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.playing import TODAY, Player, wait_for
from tests.helpers.servers import serve_as_process, wait_until
from tests.helpers.table_contents import contents

TOKEN = "a-long-enough-token"
with_metrics = pytest.mark.parametrize("settings_changes", [{"metrics_token": TOKEN}], ids=["metrics"])


def metric(client, name, **labels):
    text = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).raise_for_status().text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return sum(each.value for each in samples if each.name == name and labels.items() <= each.labels.items())


def test_there_are_no_metrics_by_default(client):
    assert client.get("/metrics").status_code == 404


@with_metrics
@pytest.mark.parametrize(
    "sent", [b"", b"Bearer", b"Bearer wrong", b"Bearer \xe9", b"Basic " + TOKEN.encode()]
)
def test_metrics_need_their_token(sent, client):
    assert client.get("/metrics", headers={"Authorization": sent}).status_code == 401


@with_metrics
def test_metrics_count_requests_by_route_and_todays_players(client, player):
    hints = {"route": "/api/games/{date}/hint", "status": "200"}
    before = metric(client, "crumble_requests_total", **hints)

    player.hint()

    assert metric(client, "crumble_requests_total", **hints) == before + 1
    assert (metric(client, "crumble_players_today"), metric(client, "crumble_finishers_today")) == (1, 0)


@with_metrics
def test_one_withdrawn_day_takes_one_from_the_days_of_boards_left(client, site):
    assert metric(client, "crumble_days_of_boards_left") == (shipped_days()[-1] - TODAY).days

    gap = TODAY + timedelta(days=4)
    wait_for(site.database.write(lambda db: boards.remove_if_unplayed(db, boards.on_day(db, gap).id)))

    assert metric(client, "crumble_days_of_boards_left") == (shipped_days()[-1] - TODAY).days - 1


@pytest.mark.only_on("postgresql")
@with_metrics
def test_metrics_outlive_the_database_and_say_that_it_is_down(client, postgres):
    assert metric(client, "crumble_database_up") == 1

    postgres.stop()
    try:
        assert metric(client, "crumble_database_up") == 0
    finally:
        postgres.start()


def test_several_workers_share_their_games_and_their_counts(database_url):
    with (
        serve_as_process(database_url, "--workers", "2", CRUMBLE_METRICS_TOKEN=TOKEN) as (address, process),
        httpx.Client(base_url=address, headers={"Connection": "close"}, timeout=30) as client,
    ):
        player = Player(client, FIRST_DAY)
        assert [player.hint()["game"]["turn"] for _ in range(4)] == [1, 2, 3, 4]
        counts = {metric(client, "crumble_requests_total", method="POST") for _ in range(10)}

    assert counts == {4}
    assert process.returncode == 0


def test_reading_every_page_stores_nothing(app, client, database_url):
    before = contents(database_url)
    pages = ["/", f"/play/{TODAY}", "/archive", "/stats", "/progress", "/how-to-play", "/demo", "/scoring"]

    for url in [*pages, "/loose-ends", "/admin", "/api/today", "/readyz"]:
        assert client.get(url, headers={"Time-Zone": "Asia/Tokyo"}).status_code < 500
    assert Player(client).trace("CROW")["verdict"] == "fits_theme"

    assert contents(database_url) == before


@pytest.mark.only_on("sqlite")
def test_the_access_log_has_routes_and_no_secrets(database_url, capfd):
    secret = new_token()
    settings = {"CRUMBLE_ACCESS_LOG": "ON", "CRUMBLE_METRICS_TOKEN": secret}
    with (
        serve_as_process(database_url, **settings) as (address, _),
        httpx.Client(base_url=address, cookies={PLAYER_COOKIE: secret}) as client,
    ):
        for url in (
            f"/play/{secret}",
            f"/nowhere/{secret}",
            f"/admin/setup?token={secret}",
            f"/static/{secret}",
        ):
            client.get(url, headers={"Authorization": f"Bearer {secret}"})
        client.get(f"/?code={secret}", headers={"Connection": "Upgrade", "Upgrade": "websocket"})

    logged = "".join(capfd.readouterr())
    assert "GET /play/{date} 404" in logged
    assert secret not in logged


@pytest.mark.only_on("sqlite")
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_a_shutdown_finishes_the_move_under_way_and_leaves_one_file(database_url):
    body = b'{"turn": 0}'
    head = (
        f"POST /api/games/{FIRST_DAY}/hint HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with serve_as_process(database_url) as (address, process):
        server = "127.0.0.1", urlsplit(address).port

        def has_stopped_listening():
            with suppress(ConnectionError), socket.create_connection(server):
                return False
            return True

        with socket.create_connection(server) as connection:
            connection.sendall(head.encode())
            assert b"100 Continue" in connection.recv(1000)
            process.terminate()
            wait_until(has_stopped_listening, "the shutdown to begin")
            connection.sendall(body)
            assert connection.recv(1000).startswith(b"HTTP/1.1 200")
        assert process.wait(30) == 0

    assert list(sqlite_file(database_url).parent.glob("*-wal")) == []
    assert len(contents(database_url)["moves"]) == 1


def test_a_monitor_may_ask_for_the_headers_alone(address):
    with httpx.Client(base_url=address) as client:
        replies = [client.head(url) for url in ("/", "/healthz", "/readyz", "/nowhere")]

    assert [reply.status_code for reply in replies] == [200, 200, 200, 404]


@pytest.mark.parametrize(
    ("limits", "kernels_most", "raised_to"),
    [
        ((1024, 524_288), 2**20, 524_288),
        ((256, 2**63 - 1), 122_880, 65_536),
        ((256, 2**63 - 1), 10_240, 10_240),
        ((100_000, 2**63 - 1), 122_880, 100_000),
    ],
    ids=["Linux", "macOS", "a smaller Mac", "raised by hand"],
)
def test_the_limit_on_open_files_is_raised_as_far_as_it_may_be(limits, kernels_most, raised_to, monkeypatch):
    resource, accepted = pytest.importorskip("resource"), [limits]

    def set_limit(_kind, wanted):
        if wanted[0] > kernels_most:
            raise ValueError("current limit exceeds maximum limit")
        accepted.append(wanted)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(resource, "getrlimit", lambda _kind: limits)
    monkeypatch.setattr(resource, "setrlimit", set_limit)

    _allow_many_connections()

    assert accepted[-1] == (raised_to, limits[1])
