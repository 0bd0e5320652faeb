import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.table_page import middle
from tests.helpers.loose_ends_tables import COMPUTER, HERE


@pytest.mark.parametrize("order", [1, -1], ids=["tile first", "square first"])
def test_a_tapped_tile_shows_its_cost_and_waits_to_be_confirmed(phone, open_table, order):
    table, game = open_table(phone, HERE, HERE, turns=7)
    table.show_tiles()

    for target in [table.tile("E"), table.square(7, 11)][::order]:
        target.tap()

    expect(table.play).to_have_text("Play, pay 1")
    assert game.table["turn"] == 7
    table.play.tap()
    expect(phone.locator(".seat-points")).to_have_text(["0 points", "1 point"])


def test_a_tile_can_be_dragged_on_moved_and_dragged_off_by_finger(phone, open_table):
    table, _ = open_table(phone, HERE, HERE, turns=1)
    table.show_tiles()
    touch = phone.context.new_cdp_session(phone)

    def drag(start, end):
        for kind, points in ("Start", [middle(start)]), ("Move", [middle(end)]), ("End", []):
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    drag(table.tile("A"), table.square(8, 9))
    expect(table.square(8, 9)).to_have_accessible_name("A, not played yet, free, row 6, column 7")
    drag(table.pending, table.square(10, 8))
    expect(table.message).to_have_text("A tile must go beside another.")
    drag(table.pending, table.square(9, 8))
    expect(table.square(9, 8)).to_have_text("A")
    drag(table.pending, table.message)
    expect(table.pending).to_have_count(0)


def test_a_tile_can_be_dragged_by_mouse(page, open_table):
    table, _ = open_table(page, HERE, COMPUTER)

    table.tile("P").drag_to(table.square(8, 8))

    expect(table.pending).to_have_text("P")
    expect(table.play).to_have_text("Play free")


def test_a_move_can_be_made_and_explained_by_keyboard_alone(page, open_table):
    table, _ = open_table(page, HERE, HERE, turns=1, explain_yourself=True)
    page.locator("#ready").press("Enter")
    expect(table.rack.first).to_be_focused()

    for key in "Shift+Tab", "ArrowRight", "q":
        page.keyboard.press(key)
    expect(table.message).to_have_text("You have no Q.")
    for key in "x", "Escape":
        page.keyboard.press(key)
    expect(table.pending).to_have_count(0)
    for key in "a", "Enter":
        page.keyboard.press(key)
    page.keyboard.type("pyjamas\n")

    expect(page.locator("#announcer")).to_contain_text("Player 2 played A for PYJAMAS. row 6, column 7")
    expect(page.locator("#ready")).to_be_focused()


def test_the_last_tiles_lines_are_highlighted_with_its_words_even_past_the_edge(page, open_table):
    table, game = open_table(page, HERE, HERE, explain_yourself=True)
    game.place("J", [8, 8])
    game.place("A", [8, 9], across="jacks")
    game.place("I", [9, 9], down="entertain")
    page.reload()

    expect(page.locator(".area .imagined")).to_have_text(list("NTERTN"))
    expect(page.locator(".rim.top .tail")).to_have_text("E")
    last = middle(table.square(9, 9))
    assert middle(page.locator(".band.across"))["y"] == pytest.approx(last["y"], abs=1)
    assert middle(page.locator(".band.down"))["x"] == pytest.approx(last["x"], abs=1)


def test_a_refused_tile_marks_the_line_that_fails_and_can_be_moved(page, open_table):
    table, _ = open_table(page, HERE, HERE, turns=3)
    table.show_tiles()

    table.put("X", 8, 7)
    table.play.click()

    expect(table.message).to_have_text("The row cannot be explained: no word fits XJAI there.")
    expect(page.locator(".at-fault")).to_have_class(re.compile("across"))
    expect(page.locator(".unexplained")).to_have_text(list("XJAI"))
    table.square(7, 9).click()
    table.play.click()
    expect(table.tiles).to_have_count(4)


def test_a_stuck_player_is_offered_the_pass(page, open_table):
    table, _ = open_table(page, HERE, HERE, turns=37)
    table.show_tiles()

    table.button("Pass and swap").click()

    expect(table.message).to_contain_text("Player 2 passed and swapped tiles.")


def test_a_move_whose_reply_is_lost_is_sent_again_and_played_once(page, open_table):
    table, game = open_table(page, HERE, HERE)
    table.show_tiles()
    page.route("**/place", lambda route: (route.fetch(), route.abort()), times=1)

    table.tile("J").click()
    table.play.click()

    expect(table.message).to_have_text("Player 1 played J. Pass the device to Player 2.")
    assert game.table["turn"] == 1


def test_a_box_asks_for_a_word_just_when_the_judge_would(page, open_table):
    table, game = open_table(page, HERE, HERE, explain_yourself=True)
    game.place("J", [8, 8])
    game.place("A", [8, 9], across="jail")
    page.reload()
    across, down = page.get_by_label("Across"), page.get_by_label("Down")
    expect(page.locator("#ready")).to_be_visible()
    expect(across).to_be_hidden()
    table.show_tiles()

    table.put("Z", 8, 10)
    expect(across).to_have_attribute("placeholder", "word for JAZ")
    expect(down).to_have_attribute("placeholder", "optional")
    table.tile("I").click()
    expect(across).to_have_attribute("placeholder", "optional")
    table.play.click()

    expect(table.message).to_contain_text("played I for JAIL")
