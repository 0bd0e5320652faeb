"""Each reason why the site does not answer is told apart from the others."""

import pytest
from playwright.sync_api import expect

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
