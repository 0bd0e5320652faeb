"""No slip is charged, in any of the three engines. Here SPLASH less either end is a decoy."""

from dataclasses import replace

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.helpers.browser.window_play import BOARD, READY_BOARD, by_dragging, keys_to_pick
from tests.helpers.playing import NOISES, paths_for, put_board

SPLASH = paths_for(NOISES.rows, "SPLASH")[0]
AFTER_RUMBLE = [".....G", "CPSL.K", "LLAWBC", "CRSHOO", "SAGORM", "HANKNO"]
READING_SECONDS = 0.4
# On a busy machine, WebDriver's own tap could come after the fall.
STRAY_TAP_WHILE_BUSY = """const [board, tile] = arguments, { x, y, width } = tile.getBoundingClientRect();
    const touch = { bubbles: true, isPrimary: true, clientX: x + width / 2, clientY: y + width / 2 };
    new MutationObserver((_, observer) => {
        if (board.getAttribute("aria-busy") === "false") return;
        observer.disconnect();
        for (const type of ["pointerdown", "pointerup"]) tile.dispatchEvent(new PointerEvent(type, touch));
    }).observe(board, { attributes: true });"""


@pytest.fixture
def tiles(window, site):
    """Those of SPLASH."""
    put_board(site, replace(NOISES, decoys=NOISES.decoys | {"SPLAS", "PLASH"}))
    window.open("/")
    window.find(READY_BOARD)
    return tiles_of(window, SPLASH)


def tiles_of(window, path):
    cells = window.find_all(f"{BOARD} .cell")
    return [cells[6 * row + column] for row, column in path]


def clicking(window, tiles):
    actions = ActionChains(window.driver, duration=0)
    for tile in tiles:
        actions.click(tile)
    return actions


def assert_played_free(window, word="SPLASH"):
    window.find(".slot[data-state=found]", word)
    window.find(READY_BOARD)
    assert window.texts(".score-value") == ["100"]


def test_a_bounce_on_the_last_letter_plays_nothing_and_a_second_tap_does(window, tiles):
    clicking(window, tiles[:-1]).click().perform()
    window.find(".status", "SPLASTap Check")

    clicking(window, tiles[-1:]).pause(READING_SECONDS).click().perform()

    assert_played_free(window)


def test_a_first_tap_that_slides_over_its_tiles_edge_is_not_dropped(window, tiles):
    edge = tiles[0].size["width"] // 2
    actions = ActionChains(window.driver, duration=0).move_to_element_with_offset(tiles[0], edge - 4, 0)
    actions.click_and_hold().move_by_offset(13, 0).release().perform()

    clicking(window, tiles[1:]).perform()
    window.click("#check")

    assert_played_free(window)


def test_enter_on_a_last_letter_that_is_not_yet_picked_picks_it(window, tiles):
    window.press(*keys_to_pick(SPLASH)[:-1], Keys.ENTER)
    window.find(".status", "SPLASHPress Enter to play")
    window.find("#keys", "Space picks")

    ActionChains(window.driver).pause(READING_SECONDS).send_keys(Keys.ENTER).perform()

    assert_played_free(window)


def test_a_tap_that_closes_the_menu_picks_nothing(window, tiles):
    window.click(".menu summary")
    window.find(".menu[open]")

    clicking(window, tiles_of(window, [(5, 0)])).perform()

    window.find(".menu:not([open])")
    assert window.find_all(f"{BOARD} .picked") == []


def test_a_stray_tap_during_a_fall_does_not_spoil_the_next_word_and_the_board_stays_still(window, tiles):
    place = window.find(BOARD).rect
    window.driver.execute_script(STRAY_TAP_WHILE_BUSY, window.find(BOARD), *tiles_of(window, [(2, 5)]))
    by_dragging(window, paths_for(NOISES.rows, "RUMBLE")[0])
    assert_played_free(window, "RUMBLE")

    clicking(window, tiles_of(window, paths_for(AFTER_RUMBLE, "SPLASH")[0])).perform()
    window.click("#check")

    assert_played_free(window)
    assert window.find(BOARD).rect == place
    window.reload()
    assert window.find(READY_BOARD).rect == place
