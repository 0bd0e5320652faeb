"""Presses that nobody meant neither place a tile nor pass."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.table_page import middle
from tests.helpers.loose_ends_tables import HERE


@pytest.fixture
def at_turn(phone, open_table):
    """A shared table, and the moves that its page sends. Time stands still there."""

    def at_turn(turns):
        table, _ = open_table(phone, HERE, HERE, turns=turns)
        phone.evaluate("""() => {
          const send = fetch;
          Object.assign(window, {now: 0, moves: []});
          performance.now = () => window.now;
          window.fetch = (url, sent) => (sent.method === "POST" && moves.push(url), send(url, sent));
        }""")
        return table, lambda: len(phone.evaluate("moves"))

    return at_turn


def test_the_tap_that_closes_the_menu_plays_nothing_even_if_it_bounces(phone, at_turn):
    table, moves = at_turn(0)
    table.show_tiles()
    table.tile("J").tap()
    phone.locator(".menu summary").tap()
    spot = middle(table.play)

    phone.touchscreen.tap(**spot)
    expect(phone.locator(".menu[open]")).to_have_count(0)
    phone.touchscreen.tap(**spot)

    assert moves() == 0
    phone.evaluate("window.now += 1000")
    table.play.tap()
    assert moves() == 1


def test_a_double_tap_that_shows_the_tiles_does_not_pass(phone, at_turn):
    table, moves = at_turn(37)
    box = phone.locator("#ready").bounding_box()
    spot = {"x": box["x"] + box["width"] - 30, "y": middle(phone.locator("#ready"))["y"]}

    phone.touchscreen.tap(**spot)
    expect(table.play).to_contain_text("Pass")
    phone.touchscreen.tap(**spot)

    assert moves() == 0
    phone.evaluate("window.now += 1000")
    phone.touchscreen.tap(**spot)
    assert moves() == 1


def test_a_bounce_of_the_enter_that_picks_a_square_does_not_play_it(phone, at_turn):
    table, moves = at_turn(1)
    table.show_tiles()
    table.tile("A").tap()

    table.square(8, 9).press("Enter")
    phone.keyboard.press("Enter")

    assert moves() == 0
    phone.evaluate("window.now += 200")
    phone.keyboard.press("Enter")
    assert moves() == 1
