from datetime import date

import pytest

from crumble.archive.extending import make_days, plan_missing_days
from crumble.archive.theme_choice import choose_themes
from crumble.days.rotation import due_difficulty
from crumble.engine.board import Board
from crumble.errors import Refusal
from tests.helpers.fair_boards import CAFE, assert_fair, theme_of

DAY = date(2027, 1, 1)


def board_from_values(title, words):
    return Board(title, (), tuple(words))


def test_a_remade_day_changes_half_its_answers_from_both_the_last_outing_and_the_next():
    earlier, later = CAFE.words[:7], CAFE.words[7:14]
    archive = {
        date(2026, 1, 1): board_from_values(CAFE.title, earlier),
        date(2028, 1, 1): board_from_values(CAFE.title, later),
    }

    [(_, board)] = make_days({DAY: CAFE}, archive)

    assert_fair(board, CAFE, due_difficulty(DAY))
    assert len(set(board.words) & set(earlier)) <= 3
    assert len(set(board.words) & set(later)) <= 3


def test_an_answer_from_the_same_week_is_not_used_again():
    [(_, alone)] = make_days({DAY: CAFE}, {})

    [(_, board)] = make_days({DAY: CAFE}, {date(2027, 1, 8): board_from_values("Lunch", alone.words[-3:])})

    assert not set(board.words) & set(alone.words[-3:])


def test_a_day_that_cannot_be_made_is_named():
    with pytest.raises(Refusal, match="2027-01-01, whose theme is 'Thin'"):
        list(make_days({DAY: theme_of("SOUP CAKE", "Thin")}, {}))


def test_a_theme_must_rest_before_a_later_day_as_well_as_after_an_earlier_one():
    assert choose_themes([DAY], [CAFE], {date(2027, 10, 29): CAFE}) == {DAY: CAFE}
    with pytest.raises(Refusal, match="No theme is free for 2027-01-01"):
        choose_themes([DAY], [CAFE], {date(2027, 10, 28): CAFE})


def test_a_theme_is_kept_apart_from_its_sibling():
    sibling, stranger = theme_of("LATTE MOCHA COCOA", "Hot drinks"), theme_of("WREN CROW", "Birds")

    for day in range(1, 9):
        plan = choose_themes([date(2027, 1, day + 1)], [sibling, stranger], {date(2027, 1, day): CAFE})
        assert list(plan.values()) == [stranger]


def test_a_mistyped_year_is_refused_at_once():
    with pytest.raises(Refusal, match="at most 10 years"):
        plan_missing_days({}, [CAFE], date(2207, 12, 31))
