"""A site with encores off, whose only boards come on Saturdays."""

import re

import pytest

from tests.helpers.choices import choose
from tests.helpers.desk import words_on
from tests.helpers.histories import day, play, put_noises, stats
from tests.helpers.playing import TODAY, Player

HOUR = 3600


@pytest.fixture(autouse=True)
def weekly(site):
    choose(site, first_day=TODAY, shipped_boards=False, encores=False)
    put_noises(site, 7, 14)


def streak(client):
    return stats(client)["current_streak"]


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


@pytest.mark.parametrize("change", [{"encores": True}, {"shipped_boards": True}])
def test_filling_the_blank_days_later_breaks_no_streak(site, client, clock, change):
    clock.advance(days=2)
    play(client)
    clock.advance(days=5)
    play(client, 7)

    choose(site, **change)

    assert len(client.get("/api/archive").json()["days"]) == 8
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
