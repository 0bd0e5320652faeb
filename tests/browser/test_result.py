import pytest
from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.playing import NOISES, Player, solution

WORKS = "async (sent) => { window.shared = sent.text ?? sent }"
FAILS = "async () => { throw new DOMException('', 'NotAllowedError') }"
DISMISSED = "async () => { throw new DOMException('', 'AbortError') }"


@pytest.fixture
def finished(page):
    game = PlayPage(page)
    game.play("BOWL")
    game.finish()
    return page


def share_with(page, sheet, clipboard):
    page.evaluate(f"() => {{ navigator.share = {sheet}; navigator.clipboard.writeText = {clipboard} }}")
    page.get_by_role("button", name="Share").click()


def test_the_result_shows_the_working_the_decoys_the_crowd_and_the_wait(finished, new_client):
    result = finished.locator(".result")
    expect(result).to_contain_text("100 − 15 for 1 decoy")
    expect(result).to_contain_text("You dodged 4")
    expect(result).to_contain_text("once five people have finished")
    expect(finished.locator("[data-decoy=BOWL]").filter(visible=True)).to_have_count(1)
    expect(finished.locator(".countdown")).to_have_text("15 h 0 min")

    for _ in range(4):
        Player(new_client()).finish()
    finished.reload()

    expect(result).to_contain_text("80% of 5 finishers had a clean board")
    assert_accessible(finished)


def test_a_result_that_cannot_be_fetched_visibly_waits(page):
    game = PlayPage(page)
    page.route("**/play/2026-03-14?only=result", lambda route: route.abort(), times=1)

    for _, path in solution():
        game.drag(path)
        game.settle()

    expect(game.status).to_contain_text("No connection. Your game is saved")
    expect(page.locator(".result")).to_be_visible()


def test_the_replay_shows_any_move_and_plays_on_from_it(finished):
    picked = finished.locator(".replay .picked")
    finished.get_by_role("button", name="BOOM").click()
    assert sorted(picked.all_text_contents()) == sorted("BOOM")

    finished.get_by_role("button", name="KNOCK").click()
    finished.locator("#replay").click()

    expect(finished.get_by_role("button", name="GROWL")).to_have_attribute("aria-pressed", "true")
    assert sorted(picked.all_text_contents()) == sorted("GROWL")


def test_the_replay_ends_on_an_empty_board(finished):
    finished.locator(".step").nth(-2).click()

    finished.locator("#replay").click()

    expect(finished.locator(".replay .biscuit:visible")).to_have_count(0)
    expect(finished.locator("#replay")).to_have_text("Play")


def test_yesterdays_board_finished_after_midnight_points_to_todays(page, clock):
    game = PlayPage(page)
    game.play("BOWL")
    clock.advance(hours=15, minutes=1)

    game.finish()

    expect(page.locator(".countdown")).to_be_hidden()
    page.get_by_role("link", name="Play today’s").click()
    expect(page.locator(".byline")).to_contain_text("No. 74")


@pytest.mark.parametrize(("sheet", "clipboard", "news"), [(WORKS, FAILS, "Shared"), (FAILS, WORKS, "Copied")])
def test_share_gives_a_result_and_a_link_with_no_spoiler(finished, address, sheet, clipboard, news):
    share_with(finished, sheet, clipboard)

    expect(finished.locator(".share-news")).to_contain_text(news)
    shared = finished.evaluate("shared")
    assert shared == f"Crumble No. 73 · Gentle · 85/100\n❌{'🍪' * 7}\n{address}/play/2026-03-14"
    assert not any(word in shared for word in [*NOISES.words, *NOISES.decoys])


def test_share_claims_nothing_when_it_is_dismissed_and_offers_text_when_it_fails(finished):
    share_with(finished, DISMISSED, WORKS)
    assert (finished.locator(".share-news").text_content(), finished.evaluate("window.shared")) == ("", None)

    share_with(finished, "undefined", FAILS)

    expect(finished.locator(".share-news")).to_have_text("Copy this to share it:")
    expect(finished.get_by_role("textbox", name="Your result")).to_be_visible()
