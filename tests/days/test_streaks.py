import pytest
from hypothesis import given
from hypothesis import strategies as st

from crumble.days.streaks import streaks
from tests.helpers.histories import day
from tests.helpers.playing import TODAY


def streaks_of(past, later=""):
    """One character for each day, `past` ending today: # earned, . not earned, v voided, V both."""
    marks = {day(offset): mark for offset, mark in enumerate(past + later, start=1 - len(past))}
    earned = {when for when, mark in marks.items() if mark in "#V"}
    return streaks(earned, {when for when, mark in marks.items() if mark in "vV"}, TODAY, set())


@pytest.mark.parametrize(
    ("past", "current", "best"),
    [
        (".", 0, 0),
        ("#", 1, 1),
        ("###.", 3, 3),
        ("###..", 0, 3),
        ("###.##", 2, 3),
        ("##v##", 4, 4),
        ("##V##", 4, 4),
        ("##vv.", 2, 2),
        ("##.v#", 1, 2),
    ],
)
def test_a_streak_is_broken_only_by_a_day_that_is_over_and_not_voided(past, current, best):
    assert streaks_of(past) == (current, best)


def test_a_day_earned_before_travelling_west_still_counts():
    assert streaks_of("###", later="#") == (4, 4)
    assert streaks_of("##.", later="#") == (3, 3)


days = st.sets(st.integers(-20, 1).map(day))


@given(earned=days, more=days, voided=days)
def test_earning_more_days_never_shortens_a_streak(earned, more, voided):
    before, after = streaks(earned, voided, TODAY, set()), streaks(earned | more, voided, TODAY, set())

    assert before.current <= after.current <= after.best
    assert before.best <= after.best
