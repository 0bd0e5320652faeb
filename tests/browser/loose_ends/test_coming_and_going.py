"""Friends who arrive late, go quiet, come back and play again."""

import re

import pytest
from playwright.sync_api import expect

from crumble.loose_ends.rules.match import HAND_OVER_MINUTES
from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import lose_the_reply
from tests.helpers.browser.profiles import share_cookie
from tests.helpers.browser.table_page import HURRY, TablePage
from tests.helpers.loose_ends_tables import CENTRE, FRIEND, Guest, listed, set_table

HOST = {"kind": "here", "name": "Host"}


@pytest.fixture
def hurried(new_page):
    def hurried():
        page = new_page(phone=True, viewport={"width": 360, "height": 640})
        page.add_init_script(HURRY)
        return page

    return hurried


@pytest.fixture
def finished(hurried, open_table, open_as_friend):
    """The pages of a host and a friend whose game is over, and the host's place in the API."""
    host, game = open_table(hurried(), HOST, FRIEND)
    host.page.goto("about:blank")
    friend, guest = open_as_friend(hurried(), game, "Friend")
    friend.page.goto("about:blank")
    table = game.table
    while table["to_move"] is not None:
        table = [game, guest][table["to_move"]].take_turn(table)
    for player in host, friend:
        player.page.goto(game.page_url)
    return host, friend, game


def test_a_rematch_is_offered_at_the_table_and_in_the_lobby_and_survives_lost_replies(finished):
    host, friend, game = finished
    for player in host, friend:
        player.page.route("**/again", lose_the_reply, times=1)

    host.button("Play again").tap()
    expect(friend.message).to_have_text("Host wants a rematch.")
    assert_accessible(friend.page)
    host.button("Go to rematch").press("Enter")
    expect(host.message).to_contain_text("The rematch is on offer.")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    friend.page.goto("/loose-ends")
    friend.page.get_by_role("link", name="Rematch offered").tap()
    friend.button("Join rematch").tap()
    friend.button("Go to rematch").press("Enter")

    expect(friend.page).to_have_url(host.page.url)
    expect(host.page.locator(".seat-name")).to_have_text(["You", "Friend"])
    assert len(listed(game.client)) == 2


def test_an_offer_goes_when_it_is_withdrawn_and_the_next_can_be_declined(finished):
    host, friend, game = finished
    first = game.do("again")["id"]
    expect(friend.button("Join rematch")).to_be_visible()
    Guest(game.client, first).do("leave")
    expect(friend.message).to_have_text("The rematch is no longer on offer.")
    expect(friend.button("No thanks")).to_be_hidden()

    host.button("Play again").tap()
    expect(host.message).to_contain_text("The rematch is on offer.")
    friend.button("No thanks").tap()
    friend.button("Decline").press("Enter")

    expect(host.page.locator(".toast")).to_contain_text("Friend has declined.")
    expect(friend.button("Play again")).to_be_visible()


def test_two_friends_who_press_play_again_at_once_meet_at_one_table(finished):
    host, friend, _ = finished
    held = []
    for player in host, friend:
        player.page.route("**/again", lambda route: held.append(route))
        player.button("Play again").tap()
    while len(held) < 2:
        host.page.wait_for_timeout(10)

    for route in held:
        route.continue_()

    expect(friend.message).to_have_text("Waiting for Host.")
    expect(host.message).to_have_text("Pick a tile for the centre square.")
    assert host.page.url == friend.page.url


def test_the_rules_lead_back_to_the_invitation_and_then_to_the_game(hurried, client):
    page, game = hurried(), set_table(client, HOST, FRIEND)
    page.goto(game.page_url)

    page.get_by_role("main").get_by_role("link", name="How to play").tap()
    page.get_by_role("link", name="Back to your invitation").last.tap()
    page.get_by_role("button", name="Take your seat").tap()
    expect(TablePage(page).message).to_have_text("Waiting for Host.")
    page.get_by_role("navigation").get_by_role("link", name="How to play").tap()
    page.get_by_role("link", name="Back to your game").first.tap()

    expect(page).to_have_url(game.page_url)


def test_a_late_friend_takes_over_from_the_computer_while_the_host_watches(hurried, open_table):
    host, game = open_table(hurried(), HOST, FRIEND)
    host.button("Hand to computer").tap()
    expect(host.page.locator(".seat-detail").last).to_have_text("stand-in")
    host.take_turn()
    expect(host.message).to_contain_text("Computer (for Player 2) played")
    late = hurried()

    late.goto(game.page_url)
    expect(late.get_by_role("main")).to_contain_text("The computer has been playing your seat.")
    late.get_by_label("Your name").fill("Late")
    late.get_by_role("button", name="Take your seat").tap()

    expect(host.page.locator(".seat-name")).to_have_text(["You", "Late"])
    expect(host.page.locator("#announcer")).to_contain_text("Late has joined.")
    expect(TablePage(late).message).to_contain_text("Computer (for you) played")


def test_after_the_wait_a_friend_hands_over_the_hosts_seat_and_the_host_takes_it_back(
    hurried, client, address, open_as_friend, clock
):
    host_page, page = hurried(), hurried()
    share_cookie(host_page, client, address)
    game = set_table(client, HOST, FRIEND)
    friend, guest = open_as_friend(page, game, "Friend")
    page.route("**/hand-over", lose_the_reply, times=1)

    def wait(minutes):
        clock.advance(minutes=minutes)
        page.evaluate("(ms) => { const now = Date.now; Date.now = () => now() + ms }", 60_000 * minutes)

    expect(friend.message).to_have_text("Waiting for Host.")
    wait(HAND_OVER_MINUTES - 1)
    expect(friend.message).to_contain_text("In 1 minute, you can hand the seat to the computer.")
    expect(friend.button("Let the computer play")).to_be_hidden()
    wait(1)
    friend.button("Let the computer play").tap()
    expect(friend.message).to_contain_text("Computer (for Host) played")

    page.goto("about:blank")
    guest.take_turn(guest.table)
    host_page.goto(game.page_url)
    host = TablePage(host_page)
    expect(host.message).to_contain_text("The computer is playing your seat.")
    assert_accessible(host_page)
    host.button("Take my seat back").tap()

    expect(host.message).to_contain_text("Your turn.")
    assert game.table["turn"] == 2


def test_the_log_tells_a_leavers_moves_from_the_computers(hurried, open_table, new_client):
    host, game = open_table(hurried(), FRIEND, HOST)
    friend = game.invite(new_client(), "Friend")
    friend.place("J", CENTRE)
    host.take_turn()

    friend.do("leave")

    starts = [r"Computer \(for Player 1\) played", "You played", r"Player 1 \(left\) played J"]
    expect(host.page.locator(".log li")).to_have_text([re.compile(f"^{start}") for start in starts])
    expect(host.page.locator(".toast")).to_contain_text("Friend has left.")
    expect(host.page.locator(".seat-detail").first).to_have_text("left")
