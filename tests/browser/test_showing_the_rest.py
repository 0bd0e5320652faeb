from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import PlayPage, lose_the_reply
from tests.helpers.playing import solution


def test_it_states_its_price_plays_out_the_board_and_is_named_in_the_result(new_page):
    page = new_page(phone=True)
    game = PlayPage(page)
    for _, path in solution()[:-1]:
        game.swipe(path)
    page.emulate_media(reduced_motion="no-preference")

    question = game.ask_to_be_shown()
    expect(question).to_contain_text("It costs 75 points")
    expect(question).to_contain_text("a score of 25")
    question.get_by_role("button", name="Show me").click()

    expect(game.picked.first).to_be_visible()
    expect(page.get_by_role("heading", name="The rest was shown")).to_be_focused()
    expect(page.locator(".outcome")).to_contain_text("25 100 − 75 to be shown the rest")
    expect(page.locator(".step", has_text="shown")).to_have_count(2)
    expect(page.get_by_role("heading", name="Still lying in wait")).to_be_visible()
    shared = page.locator(".share-text").input_value()
    assert shared.startswith(f"Crumble No. 73 · Gentle · 25/100 · Rest shown\n{'🍪' * 5}👀👀\n")


def test_it_comes_into_sight_with_a_hint_and_enter_alone_never_buys_it(page):
    game, offer = PlayPage(page), page.get_by_role("button", name="Show me the rest")
    expect(offer).to_have_count(0)
    page.locator("#hint").press("Enter")

    offer.press("Enter")
    assert_accessible(page)
    page.keyboard.press("Enter")
    assert game.sent == []

    offer.press("Enter")
    expect(page.get_by_role("button", name="Show me", exact=True)).to_be_enabled()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="The rest was shown")).to_be_focused()


def test_with_its_reply_lost_it_is_charged_once(page):
    game = PlayPage(page)
    page.route("**/show-rest", lose_the_reply, times=1)

    game.ask_to_be_shown().get_by_role("button", name="Show me").click()

    expect(page.get_by_role("log")).to_contain_text("−90 points, charged once")
    expect(page.get_by_role("heading", name="The rest was shown")).to_be_visible()


def test_a_move_in_another_tab_withdraws_the_question(page):
    game, other = PlayPage(page), PlayPage(page.context.new_page())
    question = game.ask_to_be_shown()
    expect(question).to_be_visible()

    other.play("BOWL")

    expect(question).to_be_hidden()
    assert game.sent == []


def test_a_practice_game_can_be_shown(page):
    game = PlayPage(page, url=None)
    page.goto("/demo")
    page.get_by_role("button", name="Let me try").click()
    game.settle()

    game.ask_to_be_shown().get_by_role("button", name="Show me").click()

    expect(page.locator(".practice-end")).to_contain_text("Shown to the end, with 10")
