"""The audit of everything in boards/. A server trusts these files, so this is all that guards them."""

import re
from collections import Counter, defaultdict
from datetime import date
from itertools import combinations, pairwise

import pytest

from crumble import lexicon
from crumble.archive import corrections, review
from crumble.archive.corrections import SHIPPED_CORRECTIONS
from crumble.archive.shipped import board_path, load_archive
from crumble.days.holidays import falls_on
from crumble.days.numbering import FIRST_DAY, days_between
from crumble.days.rotation import due_difficulty
from crumble.engine import audit
from crumble.engine.board import Difficulty
from crumble.formats.board_file import write_board
from crumble.generator.pool import Pool
from crumble.generator.usable_words import left_out_notes
from crumble.making.shipped_themes import shipped_themes
from crumble.resources import SHIPPED_BOARDS
from tests.helpers.fair_boards import assert_fair

ARCHIVE = load_archive(SHIPPED_BOARDS)
KEEP_GRIDS_BEFORE = corrections.keep_grids_before(folder=SHIPPED_CORRECTIONS)
NEW_THEMES_FROM = date(2027, 2, 1)


@pytest.fixture(scope="module")
def themes():
    return {theme.title: theme for theme in shipped_themes()}


def test_every_day_of_the_first_three_years_has_a_board_and_there_are_no_gaps():
    assert list(ARCHIVE) == days_between(FIRST_DAY, max(*ARCHIVE, date(2028, 12, 31)))


def every_tenth_unless_exhaustive(days):
    return [
        day if day.toordinal() % 10 == 0 else pytest.param(day, marks=pytest.mark.exhaustive) for day in days
    ]


@pytest.mark.parametrize("day", every_tenth_unless_exhaustive(ARCHIVE), ids=str)
def test_a_board_keeps_every_rule(day, themes):
    board = ARCHIVE[day]

    assert_fair(board, themes[board.theme], due_difficulty(day), may_leave_band=day < KEEP_GRIDS_BEFORE)
    assert board_path(day, folder=SHIPPED_BOARDS).read_text(encoding="utf-8") == write_board(board, day)


def test_every_gentle_board_from_february_2027_opens_with_two_words_that_can_be_taken():
    for day, board in ARCHIVE.items():
        if day >= NEW_THEMES_FROM and board.difficulty is Difficulty.GENTLE:
            assert len(audit.safe_at_start(board)) >= 2, day


def test_the_record_of_corrections_agrees_with_the_boards():
    replaced = {
        (day, board.rows): board for day, board in corrections.replaced_boards(folder=SHIPPED_CORRECTIONS)
    }
    in_use = {(day, board.rows): board for day, board in ARCHIVE.items()}

    for correction in corrections.read_corrections():
        grid = correction.day, correction.rows
        board = replaced[grid] if correction.replaced else in_use.get(grid) or replaced[grid]
        assert board.theme == correction.theme
        assert correction.fitting <= board.also_fits
        assert not correction.dropped & (board.decoys | board.also_fits)
    for (day, _), board in replaced.items():
        assert day >= NEW_THEMES_FROM or board.theme == "Thanksgiving"
        assert board.decoys <= lexicon.vocabulary().common, day


def test_boards_of_six_seven_and_eight_words_are_each_a_tenth_of_the_archive():
    counts = Counter(len(board.words) for board in ARCHIVE.values())

    assert min(counts[6], counts[7], counts[8]) >= len(ARCHIVE) / 10


def test_a_good_share_of_answers_are_long():
    lengths = Counter(len(word) for board in ARCHIVE.values() for word in board.words)

    assert lengths[6] >= lengths.total() / 5
    assert lengths[7] >= lengths.total() / 10


def test_a_theme_returns_only_after_a_long_rest_and_with_half_its_answers_changed(themes):
    outings = defaultdict(list)
    for day, board in ARCHIVE.items():
        if not themes[board.theme].day:
            outings[board.theme].append(day)

    for earlier, later in (pair for days in outings.values() for pair in pairwise(days)):
        first, second = set(ARCHIVE[earlier].words), set(ARCHIVE[later].words)
        assert (later - earlier).days >= (600 if later >= NEW_THEMES_FROM else 301), later
        assert later.year == 2028 or later < NEW_THEMES_FROM, later
        assert 2 * len(first & second) <= min(len(first), len(second)), later


def test_holidays_and_seasons_come_on_their_days(themes):
    holidays = [theme for theme in themes.values() if theme.day]
    for day, board in ARCHIVE.items():
        theme = themes[board.theme]
        assert [each for each in holidays if falls_on(each.day, day)] == ([theme] if theme.day else []), day
        assert not theme.months or day.month in theme.months, day
        assert set(theme.always) <= set(board.words) or (
            day < NEW_THEMES_FROM and theme.day != "thanksgiving"
        ), day


def test_gentle_days_have_plain_themes(themes):
    for day, board in ARCHIVE.items():
        theme = themes[board.theme]
        if day >= NEW_THEMES_FROM and due_difficulty(day) is Difficulty.GENTLE and not theme.day:
            assert theme.suits is Difficulty.GENTLE and not theme.twist, day


def test_twists_are_many_and_no_kind_comes_twice_in_a_week(themes):
    twists = {day: themes[board.theme] for day, board in ARCHIVE.items() if themes[board.theme].twist}

    assert sum(day.year == 2027 for day in twists) >= 120
    assert len({theme.title for theme in twists.values()}) == len(twists)
    for day, theme in twists.items():
        assert due_difficulty(day) in (theme.suits, Difficulty.TRICKY), day
    for one, other in combinations(twists, 2):
        assert twists[one].twist.kind != twists[other].twist.kind or (other - one).days >= 7, other


def test_every_board_has_a_short_note_of_its_own_that_names_only_its_answers():
    for day, board in ARCHIVE.items():
        assert 20 <= len(board.note) <= 200, day
        named = {word.removesuffix("S") for word in re.findall(r"\b[A-Z]{4,}\b", board.note)}
        assert all(any(word in answer for answer in board.words) for word in named), day

    assert len({board.note for board in ARCHIVE.values()}) == len(ARCHIVE)
    [(_, commonest)] = Counter(tuple(board.note.split()[:2]) for board in ARCHIVE.values()).most_common(1)
    assert commonest < len(ARCHIVE) / 20


def test_there_is_a_theme_for_every_day_of_a_year_and_none_is_nearly_another(themes):
    pools = {title: set(theme.words) for title, theme in themes.items()}

    assert len(themes) >= 365
    assert not [
        (a, b)
        for a, b in combinations(pools, 2)
        if 2 * len(pools[a] & pools[b]) > len(min(pools[a], pools[b], key=len))
    ]


def test_every_theme_has_spare_answers_that_can_fill_a_board_and_plenty_that_also_fit(themes):
    for title, theme in themes.items():
        assert left_out_notes(theme, lexicon.vocabulary()) == [], title
        assert len(Pool(theme, lexicon.vocabulary()).words) >= (8 if theme.twist else 12), title
        assert len(theme.also_fits) >= 30, title


def test_nothing_shipped_is_unread():
    ledger = SHIPPED_BOARDS.parent / "review"
    unread = {str(role): len(review.unread(role, ARCHIVE.values(), ledger, times=1)) for role in review.Role}

    assert unread == {"decoys": 0, "answers": 0}, "docs/boards.md says how to have them read"
