"""A word whose start was missed is never judged. Here LASH, the end of SPLASH, is a decoy."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.play_page import PlayPage
from tests.helpers.playing import NOISES, paths_for, put_board

AFTER_RUMBLE = [".....G", "CPSL.K", "LLAWBC", "CRSHOO", "SAGORM", "HANKNO"]
SPLASH = paths_for(AFTER_RUMBLE, "SPLASH")[0]


@pytest.fixture
def game(phone, site):
    put_board(site, replace(NOISES, decoys=NOISES.decoys | {"LASH"}))
    return PlayPage(phone)


def begin_a_slow_move(game, word):
    """Returns what lets the move through."""
    held = []
    game.page.route("**/trace", lambda route: held.append(route), times=1)
    game.drag(game.path(word))
    expect(game.status).to_contain_text("on its way")
    return held[0].continue_


def check(game):
    game.page.get_by_role("button", name="Check").tap()
    game.settle()


def test_taps_made_while_tiles_fall_begin_the_next_word(game, phone):
    phone.emulate_media(reduced_motion="no-preference")
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    game.drag(game.path("RUMBLE"))
    expect(game.status).to_contain_text("RUMBLE crumbles")

    game.tap(SPLASH[:2])
    phone.clock.resume()
    game.settle()
    game.tap(SPLASH[2:])
    check(game)

    expect(game.status).to_contain_text("SPLASH crumbles")


def test_the_end_of_a_word_is_not_judged_when_its_start_could_not_be_picked(game):
    splash = game.path("SPLASH")
    let_through = begin_a_slow_move(game, "CROW")
    game.tap(splash[:2])
    let_through()
    game.settle()

    game.tap(splash[2:])
    check(game)
    expect(game.status).to_contain_text("The whole word?")
    assert len(game.sent) == 1

    game.tap(splash)
    check(game)
    expect(game.status).to_contain_text("SPLASH crumbles")


def test_a_player_who_taps_their_first_letter_again_gets_their_word(game):
    let_through = begin_a_slow_move(game, "RUMBLE")
    game.tap(SPLASH[:1])
    let_through()
    game.settle()
    game.look()

    game.tap(SPLASH)
    check(game)

    expect(game.status).to_contain_text("SPLASH crumbles")


def test_a_drag_begun_too_soon_is_kept_whole_and_waits_for_check(game):
    let_through = begin_a_slow_move(game, "RUMBLE")
    game.press_and_slide(SPLASH[:2])
    let_through()
    game.settle()

    for point in game.points(SPLASH[2:]):
        game.touch("Move", point)
    game.touch("End")

    expect(game.status).to_contain_text("SPLASHTap Check")


def test_taps_by_two_thumbs_at_once_both_count(game):
    splash = game.path("SPLASH")
    game.touch("Start", *game.points(splash[:1]))
    game.touch("Start", *game.points(splash[:2]))
    game.touch("End")

    game.tap(splash[2:])
    check(game)

    assert game.sent == [[list(cell) for cell in splash]]


def test_a_start_wiped_by_another_tabs_move_does_not_leave_the_rest_to_be_judged(game, phone):
    splash, other = game.path("SPLASH"), PlayPage(phone.context.new_page())
    game.tap(splash[:2])
    other.play("CRASH")
    expect(game.status).to_contain_text("Caught up")

    game.tap(splash[2:])
    check(game)

    assert game.sent == []


def test_after_a_hint_by_keyboard_the_keys_are_the_boards_again(page):
    game = PlayPage(page)
    for _ in range(2):
        page.locator("#hint").press("Enter")
        page.wait_for_timeout(600)  # any sooner is a double tap
    game.settle()

    for key in ("Enter", "Enter", "ArrowRight"):
        page.keyboard.press(key)

    expect(page.get_by_role("gridcell", name="row 1, column 2")).to_be_focused()
    assert (page.locator("#hint").text_content(), len(game.sent)) == ("Hint", 1)
