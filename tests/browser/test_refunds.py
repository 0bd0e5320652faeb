import pytest
from playwright.sync_api import expect

from crumble.services.desk.appeals import keep_decoy, uphold
from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import PlayPage, lose_the_reply
from tests.helpers.desk import EDITOR
from tests.helpers.playing import TODAY, wait_for


@pytest.fixture
def refunded(phone, site):
    PlayPage(phone).play("BOWL")
    phone.goto("/scoring")
    wait_for(uphold(site, EDITOR, TODAY, "BOWL"))
    return phone


@pytest.mark.parametrize("path", ["/", "/archive", "/stats"])
def test_a_refund_is_told_once_wherever_the_next_visit_begins(refunded, path):
    with refunded.expect_response("**/api/refunds/seen"):
        refunded.goto(path)

    expect(refunded.get_by_role("dialog")).to_contain_text("BOWL is no longer a decoy on No. 73.")
    assert_accessible(refunded)
    assert refunded.request.get("/api/refunds").json() == {"refunds": []}


def test_a_refund_is_not_lost_when_the_page_is_drawn_again_for_another_zone(refunded, new_page):
    abroad = new_page(timezone_id="Etc/GMT+12")
    abroad.context.add_cookies(refunded.context.cookies())

    with abroad.expect_response("**/api/refunds/seen"):
        abroad.goto("/archive")

    expect(abroad.locator("[aria-current=date] .number")).to_have_text("13")
    expect(abroad.get_by_role("dialog")).to_contain_text("BOWL is no longer a decoy")


def test_an_appeal_turned_down_is_told_with_the_editors_reason_as_text(phone, site):
    reason = "A <b>bowl</b> makes no noise."
    PlayPage(phone).play("BOWL")
    phone.route("**/appeals", lose_the_reply, times=1)
    phone.get_by_role("button", name="BOWL: This fits the theme").click()
    expect(phone.locator(".status .appeal")).to_have_text("Sent to the editor")

    wait_for(keep_decoy(site, EDITOR, TODAY, "BOWL", reason))

    phone.evaluate("dispatchEvent(new Event('focus'))")
    expect(phone.locator(".status .appeal")).to_have_text("Appeal turned down")
    with phone.expect_response("**/api/refunds/seen"):
        phone.reload()
    expect(phone.get_by_role("dialog")).to_contain_text(f"BOWL stays a decoy on No. 73. {reason}")
    assert_accessible(phone)
    phone.reload()
    phone.locator(".scoreline").click()
    expect(phone.get_by_role("dialog")).to_contain_text(f"Appeal turned down{reason}")
