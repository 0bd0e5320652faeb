"""Each reason why the site does not answer is told apart from the others."""

import json

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.chromium import launch_options
from tests.helpers.browser.play_page import PlayPage

SIGN_IN_PAGE = {"content_type": "text/html", "body": "<h1>Sign in</h1>"}


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ({"status": 500, "json": {"detail": "Something went wrong."}}, "The site is having trouble."),
        ({"status": 502, "content_type": "text/html", "body": "Bad Gateway"}, "The site is having trouble."),
        ({"status": 429, "content_type": "text/html", "body": "Slow down"}, "The site is busy."),
    ],
)
def test_a_site_in_trouble_is_not_called_a_lost_connection_and_the_move_follows(page, reply, said):
    game = PlayPage(page)
    page.route("**/trace", lambda route: route.fulfill(**reply))

    game.drag(game.path("RUMBLE"))
    expect(game.status).to_contain_text(said)
    page.unroute("**/trace")

    expect(game.status).to_contain_text("RUMBLE crumbles")


@pytest.mark.parametrize(
    "reply",
    [
        {"status": 200, **SIGN_IN_PAGE},
        {"status": 403, **SIGN_IN_PAGE},
        {"status": 401, "json": {}},
        {"status": 302, "headers": {"Location": "/how-to-play"}},
    ],
)
def test_a_sign_in_proxy_is_named_and_a_reload_offered(page, reply):
    game = PlayPage(page)
    page.route("**/trace", lambda route: route.fulfill(**reply))

    game.drag(game.path("RUMBLE"))

    expect(game.status).to_contain_text("sign in again")
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    page.unroute("**/trace")
    expect(game.status).to_contain_text("RUMBLE crumbles")


def test_a_fault_that_does_not_pass_frees_the_board(page):
    page.clock.install()
    game = PlayPage(page)
    page.route("**/trace", lambda route: route.fulfill(status=500, json={"detail": "It went wrong."}))

    game.drag(game.path("RUMBLE"))
    while game.board.get_attribute("aria-busy") == "true":
        page.clock.run_for(500)

    expect(game.status).to_contain_text("fault on our side")
    assert len(game.sent) == 5


def test_a_browser_that_is_too_old_is_told_so_and_not_called_offline(page):
    page.add_init_script("delete AbortSignal.timeout")
    game = PlayPage(page)

    game.play("RUMBLE")

    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(game.status).to_contain_text("RUMBLE crumbles")


def test_blocked_cookies_are_named_before_a_move_is_lost(browser, address, tmp_path):
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocking))
    with browser.browser_type.launch_persistent_context(tmp_path, **launch_options()) as context:
        game = PlayPage(context.pages[0], url=None)
        game.page.goto(address)

        expect(game.status).to_contain_text("Cookies are blocked")
        game.drag(game.path("RUMBLE"))

        expect(game.page.get_by_role("button", name="Reload")).to_be_visible()
        assert game.sent == []
