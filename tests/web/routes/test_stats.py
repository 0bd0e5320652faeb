from dataclasses import replace

import pytest

from tests.helpers.choices import choose
from tests.helpers.histories import day, play, play_on_its_day, put_noises, stats, streak, void
from tests.helpers.playing import NOISES, Player, put_board


def streaks(client):
    return streak(client), stats(client)["best_streak"]


def test_a_new_player_has_no_average_and_no_streak(client):
    mine = stats(client)

    assert (mine["played"], mine["average"], mine["current_streak"]) == (0, None, 0)
    assert "Play today’s board" in client.get("/stats").text


def test_figures_come_from_your_own_games(site, client, new_client):
    put_noises(site, -1, -2)
    put_board(site, replace(NOISES, decoys=frozenset(f"ZZZ{letter}" for letter in "ABCDEFGHIJ")), day(-3))
    play(client)
    play(client, -1, hints=1)
    play(client, -2, hints=1, finish=False)
    play(client, -3, hints=2)
    play(new_client(), hints=3)

    mine = stats(client)

    assert (mine["played"], mine["finished"], mine["average"], mine["clean"]) == (4, 3, 85, 1)
    assert mine["scores"] == {"100": 1, "85": 1, "70": 1, "55": 0, "40": 0, "25": 0, "10": 0}
    assert mine["by_difficulty"] == {
        "gentle": {"played": 3, "finished": 2, "average": 92.5, "clean": 1},
        "fair": {"played": 1, "finished": 1, "average": 70, "clean": 0},
        "tricky": {"played": 0, "finished": 0, "average": None, "clean": 0},
    }


def test_today_does_not_break_a_streak_until_it_is_over(site, client, clock):
    put_noises(site, -2, -1)
    play_on_its_day(client, clock, -2)
    play_on_its_day(client, clock, -1)
    assert streaks(client) == (2, 2)

    play(client, hints=1, finish=False)
    assert streaks(client) == (2, 2)

    clock.advance(days=1)
    assert streaks(client) == (0, 2)


def test_a_board_begun_on_its_day_counts_however_late_it_is_finished(site, client, clock):
    put_noises(site, -1)
    yesterday = play_on_its_day(client, clock, -1, hints=1, finish=False)
    play(client)
    assert streaks(client) == (1, 1)

    yesterday.finish()

    assert streaks(client) == (2, 2)


def test_archive_play_neither_mends_nor_breaks_a_streak(site, client, clock):
    put_noises(site, -2, -1, -9)
    play_on_its_day(client, clock, -2)
    play(client)

    play(client, -1)
    play(client, -9, hints=1, finish=False)

    assert streaks(client) == (1, 1)


def test_a_voided_day_neither_counts_nor_breaks_a_streak(site, client, clock):
    put_noises(site, -3, -2, -1)
    play_on_its_day(client, clock, -3)
    play_on_its_day(client, clock, -2, hints=3)
    play(client)

    void(site, -2)
    void(site, -1)

    assert streaks(client) == (2, 2)
    assert (stats(client)["played"], stats(client)["average"]) == (2, 100)


def test_a_streak_survives_flying_west_into_yesterday(site, client, clock):
    put_noises(site, 1)
    play(client)
    clock.advance(hours=7)
    client.headers["Time-Zone"] = "Asia/Tokyo"
    play(client, 1)

    client.headers["Time-Zone"] = "Pacific/Honolulu"

    assert (stats(client)["today"], streaks(client)) == ("2026-03-14", (2, 2))


@pytest.mark.parametrize(
    ("minutes_past_midnight", "minutes_waited", "streak"),
    [(1, 0, 2), (59, 0, 2), (61, 0, 0), (7 * 60, 7 * 60 + 5, 2), (7 * 60, 60, 0), (26 * 60, 10**12, 0)],
)
def test_a_board_begun_before_midnight_counts_though_its_first_move_comes_after(
    site, client, clock, minutes_past_midnight, minutes_waited, streak
):
    put_noises(site, -1)
    play_on_its_day(client, clock, -1)
    clock.advance(hours=15, minutes=minutes_past_midnight)

    Player(client).send("hint", turn=0, waited=60 * minutes_waited).raise_for_status()
    play(client)

    assert streaks(client) == (streak, max(streak, 1))


def test_the_hour_after_midnight_mends_no_older_day_and_counts_for_the_new_one(site, client, clock):
    put_noises(site, -1, 1)
    clock.advance(hours=15, minutes=1)

    for offset in (-1, 0, 1):
        play(client, offset)

    assert streaks(client) == (2, 2)


def test_a_weekly_board_has_the_same_hour_once_the_next_is_out(site, client, clock):
    put_noises(site, 7)
    choose(site, encores=False, shipped_boards=False)
    clock.advance(days=6, hours=15, minutes=1)

    play(client)
    play(client, 7)

    assert streaks(client) == (2, 2)
