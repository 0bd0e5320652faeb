import pytest
from playwright.sync_api import expect

from crumble.loose_ends.routes.example import STEPS
from crumble.loose_ends.services.seating import MOST_OPEN_GAMES
from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.table_page import TablePage
from tests.helpers.loose_ends_tables import COMPUTER, FRIEND, HERE

SMALL_PHONE = {"width": 320, "height": 568}
LONG_NAME = {"kind": "here", "name": "W" * 16}


def assert_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 844), (844, 390), (1280, 800)])
def test_the_board_and_rack_fit_the_screen_and_hold_still(new_page, open_table, width, height):
    page = new_page(viewport={"width": width, "height": height})
    table, _ = open_table(page, HERE, LONG_NAME, turns=3)
    table.show_tiles()

    def boxes():
        return [part.bounding_box() for part in (table.square(3, 3), table.square(13, 13), table.play)]

    before = boxes()
    table.put("X", 8, 7)
    table.play.click()
    expect(table.message).to_contain_text("cannot be explained")
    table.button("Show me a move").click()
    expect(table.message).to_contain_text("Try ")

    assert boxes() == before
    assert all(
        min(box["width"], box["height"]) >= 24 and box["y"] + box["height"] <= height for box in before
    )
    assert_no_sideways_scroll(page)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664), (1280, 800)])
def test_a_newcomer_can_start_a_game_without_scrolling(new_page, width, height):
    page = new_page(viewport={"width": width, "height": height})

    page.goto("/loose-ends")

    expect(page.get_by_role("button", name="Start the game")).to_be_in_viewport(ratio=1)


@pytest.mark.exhaustive
def test_every_page_is_accessible_on_a_small_phone(new_page, open_table):
    page, visitor = new_page(viewport=SMALL_PHONE), new_page(viewport=SMALL_PHONE)
    table, game = open_table(page, LONG_NAME, HERE, FRIEND, COMPUTER, explain_yourself=True)

    def check(page):
        assert_no_sideways_scroll(page)
        assert_accessible(page)

    expect(table.button("Copy link")).to_be_visible()
    check(page)
    game.place("J", [8, 8])
    page.reload()
    table.show_tiles()
    table.button("Show me a move").click()
    page.get_by_label("Across").fill("zzz")
    expect(table.pending).to_be_visible()
    check(page)
    page.goto("/loose-ends")
    check(page)
    visitor.goto(game.page_url)
    check(visitor)


def test_the_lobby_sets_a_table_for_four_and_says_when_there_is_no_room(page, open_table):
    table, game = open_table(page, HERE, COMPUTER)
    for _ in range(MOST_OPEN_GAMES - 2):
        game.do("again")
    page.goto("/loose-ends")
    for _ in range(2):
        table.button("Add a player").click()
    page.get_by_role("group", name="Player 3").get_by_label("This device").check()
    page.get_by_label("Player 3’s name").fill("Third")
    page.get_by_role("group", name="Player 4").get_by_label("Hard").check()

    table.button("Start the game").click()

    expect(page.locator(".seat-name")).to_have_text(["Player 1", "Computer 2", "Third", "Computer 4"])
    expect(page.locator(".seat-detail")).to_have_text(["4 tiles", "easy", "4 tiles", "hard"])
    page.goto("/loose-ends")
    table.button("Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("Finish or leave one first.")


def test_the_rules_page_steps_through_the_example_game(new_page):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("/loose-ends/rules")
    board = TablePage(page)
    shown = {
        "Have a word in mind": (".area .imagined", ["M"]),
        "Nobody is held to it": (".area .imagined", ["L"]),
        "No word, no move": (".unexplained", list("XJAI")),
        "Imagine freely": (".rim .tail", ["Q"]),
        "A dead square": (".square.dead", [""]),
        "Stuck?": (".open-rack >> nth=1", ["QBMD"]),
        "The count": (".open-racks li > :first-child", ["Player 1 · paid 9", "Player 2 · paid 18"]),
    }

    for step in STEPS:
        expect(page.locator(".caption:visible h2")).to_have_text(step.title)
        if step.title in shown:
            selector, texts = shown.pop(step.title)
            expect(page.locator(selector)).to_have_text(texts)
        if step.tried or step is STEPS[-1]:
            assert_accessible(page)
        board.button("Next").press("Enter")

    assert not shown
    assert_no_sideways_scroll(page)
    board.button("Back").click()
    expect(page.locator(".caption:visible h2")).to_have_text(STEPS[-2].title)


def test_long_names_break_no_page(new_page, open_table, new_client):
    page, visitor = new_page(viewport=SMALL_PHONE), new_page(viewport=SMALL_PHONE)
    table, game = open_table(page, LONG_NAME, LONG_NAME, FRIEND, turns=1)
    visitor.goto(game.page_url)
    assert_no_sideways_scroll(visitor)

    assert page.locator("#ready").evaluate("(button) => button.scrollHeight <= button.clientHeight")
    assert_no_sideways_scroll(page)
    game.invite(new_client(), LONG_NAME["name"])
    game.place("A", [8, 9])
    expect(table.message).to_contain_text("Waiting for")
    page.get_by_text("Moves so far").click()
    table.button("Players").click()
    assert page.locator("#players").evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    assert_no_sideways_scroll(page)
    page.goto("/loose-ends")
    assert_no_sideways_scroll(page)
