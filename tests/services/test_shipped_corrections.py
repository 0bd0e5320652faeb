"""Upgrading a database that release 97d11eb filled on 2027-02-01, cut down to the days named here.

Each of these days' shipped boards has since had a word freed, been made again, or both.
"""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from fastapi.testclient import TestClient

from crumble.archive.corrections import SHIPPED_CORRECTIONS, Correction, read_corrections, replaced_boards
from crumble.archive.shipped import shipped_board
from crumble.days.rotation import due_difficulty
from crumble.engine.board import Difficulty
from crumble.services import shipped_boards
from crumble.services.site import open_site, prepare_database
from crumble.settings import Settings
from crumble.storage import boards, tallies
from crumble.storage.shipped_boards import corrections_applied
from crumble.storage.stored_boards import Source
from crumble.web.app import create_app
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.choices import choose
from tests.helpers.desk import board_on, drafts_titled, log_of, read
from tests.helpers.kept_databases import unpack_into
from tests.helpers.playing import CASES, Player, put_board
from tests.helpers.table_contents import contents

COOKIE = "ENJHnD1nBh00lnW4AJEIw3KwvfqhU4w91hvnIJuOlXk"

FINISHED = date(2026, 1, 21)  # the player was charged for ANON and AMONG, and scored 70
ENCORE = date(2026, 1, 24)  # of 2026-01-03; the player was charged for ARES, and has not finished
APPEAL_REFUSED = date(2026, 2, 8)  # the player was charged for HOBO, and the admin kept it as a decoy
RULED_A_DECOY = date(2027, 2, 15)  # on its sheet, the admin ruled TING a decoy
TAKEN_OVER = date(2027, 3, 4)  # by the admin's own board, which lists SHES as a decoy

# These have been made again.
LIVE = date(2027, 2, 7)
RULED_ON = date(2027, 2, 16)  # the admin ruled that BIBLE fits
UNTOUCHED = date(2027, 2, 22)
WITHDRAWN = date(2027, 2, 25)
RETITLED = date(2027, 4, 5)
SWAPPED, SWAPPED_WITH = date(2027, 4, 17), date(2027, 4, 20)
LATE = date(2027, 10, 24)


@pytest.fixture
def settings(empty_database_url, tmp_path):
    unpack_into(CASES / "upgrade" / "97d11eb.sql", empty_database_url, tmp_path / "scratch")
    return Settings(database_url=empty_database_url, timezone="UTC")


@pytest.fixture
def clock(clock):
    """LIVE has just begun at UTC+14."""
    clock.now = datetime(2027, 2, 6, 10, tzinfo=UTC)
    return clock


@pytest.fixture
def app(settings, clock):
    app = create_app(settings, clock)
    yield app
    app.state.site.close()


@pytest.fixture
def client(app):
    return TestClient(app, cookies={PLAYER_COOKIE: COOKIE})


def listed(board):
    return board.decoys | board.also_fits


def test_a_freed_word_is_refunded_and_the_player_is_told(site, client):
    game = Player(client, FINISHED).game

    assert (game["score"], game["decoys"], game["finished"]) == (85, ["AMONG"], True)
    assert +read(site, lambda db: tallies.figures(db, game["board_id"])).scores == {85: 1}
    assert [(each["word"], each["score"]) for each in client.get("/api/refunds").json()["refunds"]] == [
        ("ANON", 85),
        ("ARES", None),
    ]
    assert board_on(site, FINISHED).board == shipped_board(FINISHED)
    assert "Games refunded: 2." in log_of(site)[0]


def test_a_game_begun_on_an_encore_goes_on_and_the_non_word_is_free_but_not_said_to_fit(site, client):
    board = board_on(site, ENCORE).board

    assert board == shipped_board(date(2026, 1, 3)).mirrored()
    assert "ARES" not in listed(board)
    assert Player(client, ENCORE, board).finish()["score"] == 100


def test_words_that_an_admin_chose_to_charge_stay_decoys(site, client):
    [unconfirmed] = drafts_titled(site, "Birds that get their feet wet")

    assert board_on(site, APPEAL_REFUSED).board.decoys & {"HOBO", "OUTS"} == {"HOBO"}
    assert Player(client, APPEAL_REFUSED).game["score"] == 85
    assert board_on(site, RULED_A_DECOY).board.decoys & {"TING", "HELL"} == {"TING"}
    assert unconfirmed.board.decoys & {"TONG", "ANON"} == {"TONG"}
    assert "SHES" in board_on(site, TAKEN_OVER).board.decoys


def test_a_displaced_draft_is_corrected(site):
    [draft] = drafts_titled(site, "Ways to cut")

    assert (TAKEN_OVER, draft.board) in replaced_boards(folder=SHIPPED_CORRECTIONS)
    assert "SHES" not in listed(draft.board)


def test_only_untouched_boards_that_are_not_yet_live_are_replaced(site):
    for day in (UNTOUCHED, LATE):
        assert (board_on(site, day).board, board_on(site, day).source) == (shipped_board(day), Source.SHIPPED)
    for day in (LIVE, RULED_ON, RETITLED, SWAPPED, SWAPPED_WITH):
        assert board_on(site, day).board.rows != shipped_board(day).rows, day
    assert board_on(site, WITHDRAWN) is None
    assert log_of(site)[1].endswith(f"Replaced 2 shipped boards with new ones, from {UNTOUCHED} to {LATE}.")


def test_a_new_note_arrives_unless_the_admin_has_written_their_own(site, settings, clock, monkeypatch):
    theirs, ours = date(2026, 1, 1), date(2026, 1, 2)
    put_board(site, replace(shipped_board(theirs), note="From the editor."), theirs)
    later = [
        Correction(day, old.theme, old.rows, frozenset(), frozenset(), False, old.note, "A new note.")
        for day, old in ((day, shipped_board(day)) for day in (theirs, ours))
    ]
    monkeypatch.setattr(shipped_boards, "read_corrections", lambda: [*read_corrections(), *later])

    prepare_database(settings, clock)

    assert [board_on(site, day).board.note for day in (theirs, ours)] == [
        "From the editor.",
        "A new note.",
    ]


def test_a_game_that_was_finished_before_boards_had_notes_now_ends_with_one(client):
    assert client.get(f"/api/games/{FINISHED}/result").json()["note"] == shipped_board(FINISHED).note != ""


def test_an_old_grid_that_an_admin_touched_keeps_their_changes_and_loses_its_non_words(site):
    retitled, swapped = board_on(site, RETITLED).board, board_on(site, SWAPPED_WITH).board

    assert (retitled.theme, swapped.theme) == ("Muscles", "Pizza night")
    assert "BRAS" not in listed(retitled) and "NOVA" not in listed(swapped)
    assert "BIBLE" in board_on(site, RULED_ON).board.also_fits


def test_a_site_that_upgrades_late_keeps_the_old_grid_without_its_non_words(settings, clock, request):
    clock.now = datetime(2027, 11, 1, tzinfo=UTC)

    board = board_on(request.getfixturevalue("site"), LATE).board

    assert board.rows != shipped_board(LATE).rows
    assert not {"SHES", "HELL"} & listed(board)


def test_every_shipped_day_keeps_its_difficulty(site):
    shipped = [each for each in read(site, boards.find) if each.source is Source.SHIPPED]

    assert len(shipped) > 700
    assert all(each.difficulty is due_difficulty(each.day) for each in shipped)


def test_a_new_site_gives_a_day_its_difficulty_however_few_decoys_are_left(settings, monkeypatch, request):
    monkeypatch.setattr(
        shipped_boards, "shipped_board", lambda day: replace(shipped_board(day), decoys=frozenset())
    )

    assert board_on(request.getfixturevalue("site"), date(2026, 1, 6)).difficulty is Difficulty.TRICKY


def test_a_restart_changes_nothing_even_if_the_admin_has_put_a_freed_word_back(site, settings, clock):
    board = shipped_board(TAKEN_OVER)
    put_board(site, replace(board, decoys=board.decoys | {"SHES"}), TAKEN_OVER)
    before = contents(settings.database_url)

    prepare_database(settings, clock)

    assert contents(settings.database_url) == before


def test_a_later_release_can_correct_the_same_day_again(site, client, settings, clock, monkeypatch):
    board = shipped_board(FINISHED)
    later = Correction(FINISHED, board.theme, board.rows, board.decoys, frozenset(), replaced=False)
    monkeypatch.setattr(shipped_boards, "read_corrections", lambda: [*read_corrections(), later])

    prepare_database(settings, clock)

    assert Player(client, FINISHED).game["score"] == 100
    assert board_on(site, FINISHED).board == board.forgiving(board.decoys)
    assert board_on(site, FINISHED).difficulty is due_difficulty(FINISHED)


def test_servers_that_start_together_apply_the_corrections_once(settings, clock):
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda _: prepare_database(settings, clock), range(3)))

    with closing(open_site(settings, clock)) as site:
        assert len([line for line in log_of(site) if line.startswith(shipped_boards.UPGRADE)]) == 2
        assert Counter(each.day for each in read_corrections()) == read(site, corrections_applied)


def test_a_board_that_is_hidden_during_an_upgrade_comes_back_corrected(site, settings, clock, monkeypatch):
    day = date(2026, 1, 1)
    board = shipped_board(day)
    choose(site, first_day=date(2026, 1, 2))
    later = Correction(day, board.theme, board.rows, board.decoys, frozenset(), replaced=False)
    monkeypatch.setattr(shipped_boards, "read_corrections", lambda: [*read_corrections(), later])

    prepare_database(settings, clock)
    choose(site, first_day=day)

    assert board.decoys
    assert board_on(site, day).board == board.forgiving(board.decoys)


def test_a_hidden_board_is_remade_only_if_nobody_has_played_it(site, client, settings, clock, monkeypatch):
    played, unplayed = days = date(2026, 1, 1), date(2026, 1, 2)
    game = Player(client, played).hint()["game"]
    choose(site, shipped_boards=False)
    later = [
        Correction(day, board.theme, board.rows, frozenset(), frozenset(), True, board.note)
        for day, board in zip(days, map(shipped_board, days), strict=True)
    ]
    monkeypatch.setattr(shipped_boards, "read_corrections", lambda: [*read_corrections(), *later])
    monkeypatch.setattr(shipped_boards, "shipped_board", lambda day: shipped_board(day).mirrored())

    prepare_database(settings, clock)
    choose(site, shipped_boards=True)

    assert Player(client, played).game == game
    assert board_on(site, unplayed).board == shipped_board(unplayed).mirrored()
