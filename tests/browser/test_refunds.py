import pytest
from playwright.sync_api import expect

from crumble.services.desk.appeals import uphold
from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.playing import TODAY, wait_for


@pytest.fixture
def refunded(phone, site):
    PlayPage(phone).play("BOWL")
    phone.goto("/scoring")
    wait_for(uphold(site, "Editor", TODAY, "BOWL"))
    return phone


@pytest.mark.parametrize("path", ["/", "/archive", "/stats"])
def test_a_refund_is_told_once_wherever_the_next_visit_begins(refunded, path):
    with refunded.expect_response("**/api/refunds/seen"):
        refunded.goto(path)

    expect(refunded.get_by_role("dialog")).to_contain_text("BOWL fits the theme of No. 73.")
    assert_accessible(refunded)
    assert refunded.request.get("/api/refunds").json() == {"refunds": []}


def test_a_refund_is_not_lost_when_the_page_is_drawn_again_for_another_zone(refunded, new_page):
    abroad = new_page(timezone_id="Etc/GMT+12")
    abroad.context.add_cookies(refunded.context.cookies())
    asked = []
    abroad.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))

    with abroad.expect_response("**/api/refunds/seen"):
        abroad.goto("/archive")

    expect(abroad.get_by_role("dialog")).to_contain_text("BOWL fits")
    assert [each for each in asked if each in ("archive", "refunds")] == ["archive", "archive", "refunds"]
