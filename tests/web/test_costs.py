"""What the busiest requests may ask of a server, counted and never timed."""

import subprocess
import sys
from dataclasses import replace

import pytest

from crumble.archive.shipped import shipped_days
from crumble.storage.prepared import Prepared
from crumble.web import rendering
from tests.helpers.playing import NOISES, TODAY, put_board, solution

FIRST_VISIT = [
    "/",
    "/manifest.webmanifest",
    "/service-worker.js",
    "/api/cookies",
    "/api/today",
    "/api/refunds",
]
# Only the desk, a command or PostgreSQL needs these, and each takes megabytes.
LOADED_WHEN_NEEDED = {"PIL", "chardet", "openpyxl", "psycopg", "rich"}


@pytest.mark.parametrize("is_last_board", [False, True])
def test_a_first_visit_takes_only_look_ups(is_last_board, site, client, clock, monkeypatch):
    if is_last_board:
        clock.advance(days=(shipped_days()[-1] - TODAY).days)
    slow = []
    for method in ("read", "write"):
        monkeypatch.setattr(site.database, method, slow.append)

    assert [client.get(path).status_code for path in FIRST_VISIT] == [200] * len(FIRST_VISIT)
    assert slow == []


def test_a_move_in_the_middle_of_a_game_takes_one_look_up_and_one_insert(player, monkeypatch):
    player.hint()
    _, path = solution()[0]
    run, statements = Prepared.__call__, []

    def run_and_note(statement, *given, **values):
        statements.append(statement)
        return run(statement, *given, **values)

    monkeypatch.setattr(Prepared, "__call__", run_and_note)

    assert player.send("trace", turn=1, path=path).json()["verdict"] == "cleared"
    assert len(statements) == 2


def test_the_result_can_be_had_without_the_page_around_it(player):
    path = f"/play/{TODAY}?only=result"
    assert 'class="result"' not in player.client.get(path).text
    player.finish()

    alone = player.client.get(path).text.strip()

    assert alone.startswith('<section class="result"') and alone in player.client.get(f"/play/{TODAY}").text


def test_newcomers_share_one_drawing_of_the_page_until_anything_on_it_changes(site, new_client, monkeypatch):
    draw, drawn = rendering.page, []
    monkeypatch.setattr(rendering, "page", lambda *given, **named: drawn.append(1) or draw(*given, **named))

    first, second = new_client().get("/"), new_client().get("/")

    assert first.text == second.text and len(drawn) == 1
    assert first.headers["set-cookie"] != second.headers["set-cookie"]
    assert "http://other/" in new_client().get("http://other/").text
    put_board(site, replace(NOISES, theme="Corrected"))
    assert "Corrected" in new_client().get("/").text


def test_a_server_starts_without_the_libraries_that_players_do_not_need():
    program = "import sys, crumble.cli, crumble.web.app; print(*sys.modules)"

    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())

    assert "crumble.web.routes.desk" in loaded
    assert not loaded & LOADED_WHEN_NEEDED
