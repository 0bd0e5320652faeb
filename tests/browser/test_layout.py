from dataclasses import replace

import pytest

from crumble.archive.shipped import shipped_board, shipped_days
from crumble.formats.titles import MAX_TITLE_LENGTH
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.playing import put_board

SCREENS = [(320, 568), (390, 664), (390, 844), (667, 375), (1280, 800)]
BOXES = """() => [...document.querySelectorAll("h1, .slot, .status, .board, .controls .button")]
    .map((element) => element.getBoundingClientRect().toJSON())"""


def assert_on_one_screen(page, width, height):
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        width,
        height,
    ]


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_game_fits_one_screen_and_nothing_jumps_as_it_is_played(new_page, width, height):
    page = new_page(viewport={"width": width, "height": height})
    game = PlayPage(page)
    page.evaluate("document.fonts.ready")
    start = page.evaluate(BOXES)

    for word in ("BOWL", "BLANK", "CROW", "CRASH", "RUMBLE"):
        game.play(word)
        assert page.evaluate(BOXES) == start

    assert_on_one_screen(page, width, height)
    page.reload()
    page.evaluate("document.fonts.ready")
    assert page.evaluate(BOXES) == start


def test_eight_words_and_the_longest_title_fit_the_smallest_phone(new_page, site):
    board = next(board for board in map(shipped_board, shipped_days()) if len(board.words) == 8)
    put_board(site, replace(board, theme=("A very long theme " * 5)[:MAX_TITLE_LENGTH]))
    page = new_page(viewport={"width": 320, "height": 568})

    game = PlayPage(page)

    assert_on_one_screen(page, 320, 568)
    assert game.board.bounding_box()["width"] >= 230
