"""A site with encores off, whose only boards come on Saturdays."""

import re

import pytest

from crumble.archive.shipped import shipped_board
from tests.helpers.audience import csv_rows
from tests.helpers.choices import choose
from tests.helpers.desk import Editor, put_admin, words_on
from tests.helpers.histories import day, play, put_noises, stats, streak
from tests.helpers.playing import TODAY, Player, put_board

HOUR = 3600


@pytest.fixture(autouse=True)
def weekly(site):
    choose(site, first_day=TODAY, shipped_boards=False, encores=False)
    put_noises(site, 7, 14)


def countdown(client):
    return int(re.search(r'data-seconds="(\d+)"', client.get("/").text)[1])


def test_a_blank_day_offers_the_latest_board_and_says_when_the_next_is_due(client, clock):
    clock.advance(days=3)

    assert client.get("/api/today").json()["date"] == str(TODAY)
    assert "Next board: Sat 21 Mar" in words_on(client.get("/"))
    assert client.get(f"/api/games/{day(3)}").status_code == 404
    assert [each["date"] for each in client.get("/api/archive").json()["days"]] == [str(TODAY)]


def test_the_countdown_runs_to_the_players_own_midnight_before_the_next_board(client):
    play(client)

    assert countdown(client) == (6 * 24 + 15) * HOUR
    client.headers["Time-Zone"] = "Asia/Tokyo"
    assert countdown(client) == (6 * 24 + 6) * HOUR


def test_with_no_board_to_come_nothing_is_promised(client, clock):
    clock.advance(days=15)
    play(client, 14)

    page = client.get("/")

    assert "data-seconds" not in page.text
    assert "Next board Not yet set" in words_on(page)


def test_a_board_counts_for_a_streak_until_the_next_comes_out(client, clock):
    play(client)
    clock.advance(days=13)
    assert streak(client) == 1

    play(client, 7)
    assert streak(client) == 2
    assert "Streak 2 boards" in words_on(client.get("/"))


def test_a_board_that_is_missed_breaks_the_streak_and_cannot_mend_it(client, clock):
    play(client)
    clock.advance(days=14)
    assert streak(client) == 0

    play(client, 7)
    play(client, 14)
    assert (streak(client), stats(client)["best_streak"]) == (1, 1)


def test_the_stats_page_shows_boards_rather_than_days(client, clock):
    play(client)
    clock.advance(days=9)

    assert "14 Mar : counted 21 Mar : still open" in words_on(client.get("/stats"))


@pytest.mark.parametrize(("change", "listed"), [({"encores": True}, 2), ({"shipped_boards": True}, 8)])
def test_filling_the_blank_days_later_breaks_no_streak(site, client, clock, change, listed):
    clock.advance(days=2)
    play(client)
    clock.advance(days=5)
    play(client, 7)

    choose(site, **change)

    assert len(client.get("/api/archive").json()["days"]) == listed
    assert streak(client) == 2


def test_the_day_on_which_encores_were_turned_off_stays_blank_when_they_come_back(site, client, clock):
    play(client)
    clock.advance(days=1, hours=5)
    choose(site, encores=True)
    clock.advance(days=6)
    play(client, 7)
    clock.advance(days=1)
    choose(site, encores=False)
    clock.advance(days=6)
    play(client, 14)
    assert streak(client) == 3

    choose(site, encores=True)

    assert streak(client) == 3


@pytest.mark.parametrize("days_on", [0, 3])
def test_trying_encores_leaves_the_weeks_board_on_the_front_page_and_cuts_no_streak(
    site, client, new_client, clock, days_on
):
    choose(site, first_day=day(-7))
    for offset in range(-7, 0):  # enough for an encore each day
        put_board(site, shipped_board(day(offset)), day(offset))
    put_noises(site, 21, 28, 35)
    for week in range(5):
        play(client, 7 * week)
        clock.advance(days=7)
    clock.advance(days=-5)
    choose(site, encores=True)
    clock.advance(days=days_on)
    colleague = new_client()
    assert Player(colleague, day(30 + days_on)).hint()["game"]["encore"]

    choose(site, encores=False)

    assert [each.get("/api/today").json()["date"] for each in (client, colleague)] == [str(day(28))] * 2
    clock.advance(days=5 - days_on)
    assert streak(client) == 5
    play(client, 35)
    assert streak(client) == 6


def test_a_board_put_on_a_day_that_is_over_breaks_no_streak(site, client, clock):
    play(client)
    clock.advance(days=7)
    play(client, 7)

    put_noises(site, 3)

    assert streak(client) == 2


def test_a_board_published_after_its_day_began_takes_nothing_from_a_game_begun_that_morning(
    site, client, clock
):
    clock.advance(days=3)
    play(client)

    put_noises(site, 3)

    assert streak(client) == 1


def test_a_site_with_no_board_yet_says_so(site, client):
    choose(site, first_day=day(15))

    assert "There is no board yet." in words_on(client.get("/"))
    assert "There is no board yet." in words_on(client.get("/archive/random"))
    assert client.get("/readyz").status_code == 200


def test_the_archive_opens_on_the_latest_board_and_steps_over_empty_months(site, client, clock):
    put_noises(site, 90)
    clock.advance(days=60)
    assert [each["number"] for each in client.get("/api/archive").json()["days"]] == [3, 2, 1]

    clock.advance(days=60)
    page = client.get("/archive").text
    assert "June 2026" in page and re.findall(r"month=([\d-]+)", page) == ["2026-03"]


def test_the_desk_warns_only_when_no_board_is_to_come(site, new_client, clock):
    put_admin(site)
    clock.advance(days=10)
    editor = Editor(new_client())
    for page in (editor.get(""), editor.get("/calendar")):
        assert "1 board to come" in words_on(page)
        assert " warn" not in page.text and "Fill this day" not in page.text

    clock.advance(days=5)
    assert "No board is to come" in words_on(Editor(new_client()).get(""))


def test_a_reader_who_comes_later_each_week_is_back_for_the_next_board(site, client, new_client, clock):
    play(new_client())
    for week in range(3):
        play(client, 7 * week)
        clock.advance(days=8)
    put_admin(site)

    rows = csv_rows(Editor(new_client()))

    assert [rows[str(day(each))]["back within a week"] for each in (0, 8)] == ["0", "0"]
    assert [rows[str(day(each))]["back for the next board %"] for each in (0, 8, 16)] == ["50.0", "100.0", ""]
