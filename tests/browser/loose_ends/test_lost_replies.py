from playwright.sync_api import expect

from tests.helpers.browser.play_page import lose_the_reply
from tests.helpers.loose_ends_tables import TABLES


def test_a_new_game_whose_reply_was_lost_is_dealt_once_and_the_next_is_another(page):
    def deal():
        page.locator("#new-table .primary").click()

    page.goto("/loose-ends")
    page.route(f"**{TABLES}", lose_the_reply, times=1)
    deal()
    expect(page.get_by_role("alert")).to_contain_text("No connection")

    deal()
    page.wait_for_url("**/tables/*")
    assert len(page.request.get(TABLES).json()) == 1

    page.go_back()
    deal()
    page.wait_for_url("**/tables/*")
    assert len(page.request.get(TABLES).json()) == 2
