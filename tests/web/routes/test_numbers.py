"""Boards' numbers on a weekly site, as its calendar changes."""

import pytest

from crumble.archive.shipped import shipped_days
from crumble.errors import Refusal
from crumble.formats.owner_choices import read_choices
from crumble.services.desk.day_edits import withdraw
from tests.helpers.choices import choose
from tests.helpers.desk import EDITOR, board_on, words_on
from tests.helpers.histories import day, play, put_noises
from tests.helpers.playing import NOISES, TODAY, Player, put_board, wait_for


@pytest.fixture
def weekly(site, client, clock):
    """Three boards are out, of which the last is played, and one is to come."""
    choose(site, first_day=TODAY, shipped_boards=False, encores=False)
    put_noises(site, 7, 14, 21)
    clock.advance(days=16)
    play(client, 14)


def take_off(site, offset):
    wait_for(withdraw(site, EDITOR, day(offset), board_on(site, day(offset)).id, None))


def numbers(client, *offsets):
    """As games give them, which the archive must agree with."""
    found = [Player(client, day(offset)).game["number"] for offset in offsets]
    listed = {each["date"]: each["number"] for each in client.get("/api/archive?q=noise").json()["days"]}
    assert [listed[str(day(offset))] for offset in offsets] == found
    return found


def test_they_count_boards_from_the_number_that_the_owner_chooses(weekly, site, client, editor):
    assert numbers(client, 0, 7, 14) == [1, 2, 3]

    preview = editor.post("/site", first_number="100")
    assert "28 March 2026 goes from No. 3 to No. 102" in words_on(preview)
    editor.agree(preview)

    assert numbers(client, 0, 7, 14) == [100, 101, 102]
    assert f"{day(7)},101," in editor.get("/figures.csv").text


@pytest.mark.parametrize("typed", ["0", "-1", "1.5", "ten", "", "100000", "²", "9" * 5000])
def test_a_first_number_that_is_none_is_refused(typed):
    with pytest.raises(Refusal, match="a whole number from 1 to 99,999"):
        read_choices({"first_number": typed})


def test_a_new_site_needs_no_first_day_to_start_at_its_own_number(site, client, clock):
    clock.advance(days=1)
    take_off(site, 0)
    Player(client, day(1)).hint()

    choose(site, shipped_boards=False, encores=False, first_number=100)
    put_noises(site, 1, 8)
    clock.advance(days=7)

    assert numbers(client, 1, 8) == [100, 101]


def test_a_later_gap_changes_none(weekly, site, client, clock):
    take_off(site, 7)
    take_off(site, 14)
    clock.advance(days=7)
    assert numbers(client, 0, 21) == [1, 4]

    put_noises(site, 14)
    put_board(site, NOISES.mirrored(), day(8))
    put_noises(site, 3)
    assert numbers(client, 0, 3, 8, 14, 21) == [1, 5, 2, 3, 4]


def test_back_issues_fall_into_order_until_somebody_plays(site, client):
    choose(site, first_day=day(-14), shipped_boards=False, encores=False)
    assert numbers(client, 0) == [1]

    put_noises(site, -7, -14)

    assert numbers(client, -14, -7, 0) == [1, 2, 3]


@pytest.mark.parametrize(
    ("change", "undoing"),
    [
        ({"encores": True}, {"encores": False}),
        ({"shipped_boards": True}, {"shipped_boards": False}),
        ({"first_day": day(10)}, {"first_day": TODAY}),
        ({"first_number": 50}, {"first_number": 1}),
    ],
)
def test_undo_brings_back_the_same_numbers(weekly, site, client, clock, change, undoing):
    take_off(site, 7)

    choose(site, **change)
    client.get("/api/today").raise_for_status()
    choose(site, **undoing)

    clock.advance(days=7)
    assert numbers(client, 0, 14, 21) == [1, 3, 4]


def test_on_a_daily_site_they_count_days_across_encores_that_nobody_asked_for(site, client, clock):
    last = (shipped_days()[-1] - TODAY).days
    take_off(site, 2)
    put_noises(site, 3, last + 5)
    clock.advance(days=last + 5)

    assert [Player(client, day(each)).game["number"] for each in (last + 5, 3, 2)] == [last + 78, 76, 75]
