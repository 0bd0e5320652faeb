"""A move or appeal that the page said would be sent is sent, or the player is told that it was not played."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.play_page import PlayPage, lose_the_reply
from tests.helpers.playing import NOISES, put_board


@pytest.fixture
def game(page):
    return PlayPage(page)


def trace_and_leave(game, word, fault=lambda route: route.abort()):
    game.page.route("**/trace", fault)
    game.drag(game.path(word))
    expect(game.status).to_contain_text("will be sent")
    game.page.goto("about:blank")
    game.page.unroute("**/trace")


def move_elsewhere(game, path):
    assert game.page.request.post("/api/games/2026-03-14/trace", data={"turn": 0, "path": path}).ok


def test_a_word_traced_offline_is_played_by_the_next_page_and_by_no_other(game, page):
    page.context.set_offline(True)
    game.drag(game.path("BOWL"))
    expect(game.status).to_contain_text("will be sent")
    page.goto("about:blank")
    page.context.set_offline(False)

    page.goto("/")
    expect(game.status).to_contain_text("BOWL is a decoy")
    again = PlayPage(page)

    assert (again.score.text_content(), again.sent) == ("85", [])


def test_a_first_move_that_waits_offline_all_night_still_counts_for_the_streak(game, page, clock):
    trace_and_leave(game, "BOWL")
    clock.advance(hours=22)
    page.clock.set_system_time(time.time() + 22 * 60 * 60)

    with page.expect_response("**/trace"):
        page.goto("/")

    [begun] = page.request.get("/api/progress/export").json()["games"]
    assert begun["begun_on"] == begun["date"] == "2026-03-14"


def test_a_word_whose_reply_was_lost_before_a_reload_is_told_and_charged_once(game, page):
    trace_and_leave(game, "BOWL", lose_the_reply)

    page.goto("/")

    expect(game.status).to_contain_text("BOWL is a decoy. −15 points, charged once")
    expect(game.score).to_have_text("85")


def test_a_word_overtaken_by_a_second_tab_is_said_not_to_have_been_played(game, page):
    other = PlayPage(page.context.new_page())
    page.route("**/trace", lambda route: route.abort())
    game.drag(game.path("BOWL"))
    expect(game.status).to_contain_text("will be sent")

    other.play("RUMBLE")
    page.unroute("**/trace")
    game.settle()
    other.play("BOOM")

    expect(page.locator(".slot[data-state=found]")).to_have_count(2)
    expect(game.status).to_contain_text("BOWL was not played")
    expect(game.score).to_have_text("100")


def test_a_word_overtaken_while_its_page_was_shut_is_said_not_to_have_been_played(game, page):
    rumble = game.path("RUMBLE")
    trace_and_leave(game, "BOWL")
    move_elsewhere(game, rumble)

    page.goto("/")

    expect(game.status).to_contain_text("BOWL was not played")


def test_a_word_left_unsent_overnight_is_played_on_its_own_board(game, page, clock):
    trace_and_leave(game, "RUMBLE")
    clock.advance(days=1)

    page.goto("/")

    expect(page.locator(".toast:visible")).to_contain_text("No. 73: RUMBLE crumbles")


def test_a_word_meant_for_a_board_since_replaced_is_said_not_to_have_been_played(game, site):
    put_board(site, NOISES.mirrored())

    with game.page.expect_navigation():
        game.drag(game.path("BOWL"))

    expect(game.status).to_contain_text("BOWL was not played. This day has a new board.")


def test_a_move_that_a_released_page_left_unsent_is_played(game, page):
    """This is the form in which db80253 stores one."""
    before, path = page.request.get("/api/today").json(), game.path("RUMBLE")
    name = f"{before['board_id']} {before['checksum']} {','.join(str(n) for cell in path for n in cell)}"
    stored = json.dumps({name: {"game": before, "move": path}})
    page.evaluate("stored => localStorage['crumble.unsent'] = stored", stored)

    page.reload()

    expect(game.status).to_contain_text("RUMBLE crumbles")
    assert page.evaluate("localStorage['crumble.unsent']") == "{}"


@pytest.mark.parametrize(
    ("days", "told"), [(0, "If the editor agrees that BOWL fits"), (1, "No. 73: Your appeal for BOWL")]
)
def test_an_appeal_made_offline_is_sent_by_the_next_page(game, page, clock, days, told):
    game.play("BOWL")
    page.context.set_offline(True)
    page.get_by_role("button", name="BOWL: This fits the theme").click()
    page.goto("about:blank")
    page.context.set_offline(False)
    clock.advance(days=days)

    page.goto("/")

    expect(page.get_by_role("log")).to_contain_text(told)
    assert page.request.get("/api/games/2026-03-14/appeals").json()["appealed"] == ["BOWL"]
    assert page.evaluate("localStorage['crumble.unsent']") == "{}"
