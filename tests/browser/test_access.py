import pytest
from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.playing import solution


def pick_by_keys(page, cursor, path):
    for cell in path:
        for axis, keys in enumerate([("ArrowUp", "ArrowDown"), ("ArrowLeft", "ArrowRight")]):
            distance = cell[axis] - cursor[axis]
            for _ in range(abs(distance)):
                page.keyboard.press(keys[distance > 0])
        page.keyboard.press("Space")
        cursor = cell
    return cursor


def test_the_whole_game_is_played_by_keyboard(page):
    game, cursor = PlayPage(page), (0, 0)
    while not page.evaluate("document.activeElement.matches('.cell')"):
        page.keyboard.press("Tab")

    for _, path in solution():
        cursor = pick_by_keys(page, cursor, path)
        page.keyboard.press("Enter")
        game.settle()

    expect(page.get_by_role("heading", name="A clean board!")).to_be_focused()


def test_backspace_unpicks_escape_clears_and_space_never_plays(page):
    game = PlayPage(page)
    page.keyboard.press("ArrowDown")
    pick_by_keys(page, (0, 0), game.path("BOWL"))
    game.look()

    page.keyboard.press("Space")
    expect(game.word).to_have_text("BOW")
    page.keyboard.press("Backspace")
    expect(game.word).to_have_text("BO")
    page.keyboard.press("Escape")

    expect(game.picked).to_have_count(0)
    assert game.sent == []


@pytest.mark.parametrize("size", [(360, 640), (667, 375), (1280, 800)])
def test_the_keys_are_shown_to_whoever_uses_them_and_the_board_stays_still(new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    game = PlayPage(page)
    before = game.board.bounding_box()

    page.keyboard.press("ArrowDown")

    expect(page.locator("#keys")).to_be_in_viewport(ratio=1)
    assert game.board.bounding_box() == before


def test_a_screen_reader_can_pick_tiles_and_hears_the_verdict_the_fall_and_the_slots(page):
    game, heard = PlayPage(page), page.get_by_role("log")
    for letter, (row, column) in zip("RUMBLE", game.path("RUMBLE"), strict=True):
        page.get_by_role("gridcell", name=f"{letter}, row {row + 1}, column {column + 1}").evaluate(
            "e => e.click()"
        )
    expect(heard).to_contain_text("R U M B L E")
    expect(page.get_by_role("gridcell", selected=True)).to_have_count(6)

    page.get_by_role("button", name="Check").click()

    expect(heard).to_contain_text("RUMBLE crumbles! Letters fell: C L C S H in column 1;")
    expect(heard).to_contain_text("Newly lit: a word of 4 letters. 6 words left.")
    game.settle()
    game.take_hint()
    expect(heard).to_contain_text("Numbered 1: S, row 2, column 3. Score 85.")


def test_the_play_page_is_accessible_at_every_stage(phone):
    game = PlayPage(phone)
    assert_accessible(phone)
    for word in ("BOWL", "CRASH", "RUMBLE"):
        game.play(word)
    game.take_hint()
    game.tap([(1, 0), (1, 1)])
    assert_accessible(phone)

    phone.locator(".scoreline").click()
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    game.finish(solution()[1:])
    assert_accessible(phone)


@pytest.mark.parametrize("url", ["/how-to-play", "/scoring", "/demo", "/nowhere"])
def test_the_other_pages_are_accessible_and_fit_a_small_phone(new_page, url):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(url)

    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
