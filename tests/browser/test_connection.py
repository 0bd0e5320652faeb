from dataclasses import replace

import pytest
from playwright.sync_api import expect

from crumble.services.desk.day_edits import set_voided
from tests.helpers.browser.play_page import PlayPage, lose_the_reply
from tests.helpers.desk import EDITOR
from tests.helpers.histories import get_code
from tests.helpers.playing import NOISES, TODAY, Player, put_board, wait_for


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_slow_move_visibly_waits_and_takes_no_other(page):
    game, held = PlayPage(page), []
    page.route("**/trace", lambda route: held.append(route))

    game.drag(game.path("BOWL"))
    expect(game.status).to_contain_text("BOWL is on its way")
    game.drag(game.path("BLANK"))
    held[0].continue_()

    expect(game.score).to_have_text("85")
    assert len(game.sent) == 1


def test_a_move_made_offline_is_sent_when_the_connection_returns(page):
    game = PlayPage(page)
    page.context.set_offline(True)

    game.drag(game.path("RUMBLE"))
    expect(game.status).to_contain_text("No connection")
    page.context.set_offline(False)

    expect(game.status).to_contain_text("RUMBLE crumbles")


@pytest.mark.parametrize(
    ("word", "said", "score"),
    [("BOWL", "charged once", "85"), ("RUMBLE", "crumbles", "100"), ("CRASH", "Not yet", "100")],
)
def test_a_move_whose_reply_is_lost_is_played_once_and_its_verdict_told(page, word, said, score):
    game = PlayPage(page)
    page.route("**/trace", lose_the_reply, times=1)

    game.play(word)

    expect(game.status).to_contain_text(said)
    expect(game.score).to_have_text(score)
    assert len(game.sent) == 2


def test_a_hint_whose_reply_is_lost_is_charged_once(page):
    game = PlayPage(page)
    page.route("**/hint", lose_the_reply, times=1)

    game.take_hint()

    expect(game.status).to_contain_text("−15 points, charged once")
    assert (game.score.text_content(), page.locator("[data-hint]").count()) == ("85", 1)


def test_a_move_that_arrives_without_its_cookie_is_still_played(page, client):
    game = PlayPage(page)
    game.play("RUMBLE")

    def leave_the_cookie_off(route):
        reply = client.post("/api/games/2026-03-14/trace", json=route.request.post_data_json)
        route.fulfill(status=reply.status_code, json=reply.json())

    page.route("**/trace", leave_the_cookie_off, times=1)
    game.play("BOOM")

    expect(game.status).to_contain_text("BOOM crumbles")


def test_a_move_that_the_network_sends_twice_is_not_said_to_have_cost_nothing(page):
    def send_twice(route):
        route.fetch()
        route.continue_()

    game = PlayPage(page)
    page.route("**/trace", send_twice)

    game.play("BOWL")

    expect(game.status).to_contain_text("−15 points, charged once")


def test_coming_back_to_an_unchanged_game_disturbs_nothing(page, clock):
    game = PlayPage(page)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    status = game.status.text_content()
    clock.advance(days=1)  # the offer shows when the page has heard from the server

    come_back_to(page)

    expect(page.locator(".new-day")).to_be_visible()
    assert game.picked.count() == 1 and game.status.text_content() == status


def test_a_tab_whose_game_was_set_aside_by_linking_is_charged_nothing(page, client, clock):
    Player(client).trace("BLANK")
    clock.advance(minutes=1)
    game = PlayPage(page)
    game.play("BOWL")
    assert page.request.post("/api/progress/link", data={"code": get_code(client)}).ok

    game.play("BOWL")

    expect(game.status).to_contain_text("cost nothing")
    expect(page.locator(".mistakes-summary")).to_have_text("BLANK")


def test_an_appeal_is_said_to_be_sent_only_once_it_has_been(page):
    PlayPage(page).play("BOWL")
    button = page.locator(".status .appeal")
    page.context.set_offline(True)

    button.click()
    expect(button).to_have_text("Sending…")
    page.context.set_offline(False)

    expect(button).to_have_text("Sent to the editor")


def test_a_second_tab_catches_up(page):
    first, second = PlayPage(page), PlayPage(page.context.new_page())

    first.play("RUMBLE")

    expect(second.status).to_contain_text("Caught up")
    assert second.rows == first.rows


def test_a_move_from_a_tab_that_is_behind_costs_nothing(page):
    game = PlayPage(page)
    page.request.post("/api/games/2026-03-14/trace", data={"turn": 0, "path": game.path("RUMBLE")})

    game.play("BOWL")

    expect(game.status).to_contain_text("cost nothing")
    assert (game.rows[0], game.score.text_content()) == (".....G", "100")


def test_a_replaced_board_is_drawn_afresh_and_charges_nothing(page, site):
    game = PlayPage(page)
    put_board(site, replace(NOISES.mirrored(), theme="Listen"))

    game.drag(game.path("BOWL"))

    expect(page.get_by_role("heading", level=1)).to_have_text("Listen")
    expect(game.score).to_have_text("100")


def test_a_day_voided_under_an_open_page_is_explained_with_the_editors_reason(page, site, player):
    PlayPage(page)
    wait_for(set_voided(site, EDITOR, TODAY, player.game["board_id"], True, "<b>BOOM</b> was misspelt."))

    come_back_to(page)

    expect(page.locator(".heading-note")).to_contain_text("breaks no streak. <b>BOOM</b> was misspelt.")


def test_a_tab_left_overnight_offers_the_new_day_and_keeps_the_old_game(page, clock):
    game = PlayPage(page)
    game.play("RUMBLE")
    clock.advance(days=1)

    come_back_to(page)
    expect(page.locator(".new-day")).to_be_visible()
    game.play("BOOM")
    expect(game.status).to_contain_text("BOOM crumbles")
    assert page.url.endswith("/play/2026-03-14")

    page.get_by_role("link", name="Play it").click()
    expect(page.locator(".byline")).to_contain_text("No. 74")


@pytest.mark.parametrize(
    ("zone", "hour", "number"), [("Pacific/Kiritimati", 11, 74), ("Pacific/Pago_Pago", 9, 72)]
)
def test_a_first_visit_takes_input_only_on_the_board_for_the_browsers_own_date(
    new_page, clock, zone, hour, number
):
    clock.now = clock.now.replace(hour=hour)
    page = new_page(timezone_id=zone)

    PlayPage(page)

    assert f"No. {number}" in page.locator(".byline").text_content()


def test_a_first_page_from_the_west_never_shows_tomorrows_theme(new_page):
    page, held = new_page(timezone_id="Pacific/Pago_Pago"), []
    page.route("**/api/today", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/today"):
        page.goto("/", wait_until="commit")

    assert NOISES.theme not in page.title() + page.locator("body").inner_text()
    expect(page.locator(".biscuit").first).to_have_css("font-size", "0px")
    held[0].continue_()

    expect(page.locator(".byline")).to_contain_text("No. 72")
    expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_a_shared_link_opens_for_a_newcomer_whose_day_has_begun_before_the_sites(new_page, clock):
    clock.now = clock.now.replace(hour=11)
    page = new_page(timezone_id="Pacific/Kiritimati")

    PlayPage(page, "/play/2026-03-15")

    expect(page.locator(".byline")).to_contain_text("No. 74")
