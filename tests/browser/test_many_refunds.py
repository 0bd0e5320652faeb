from playwright.sync_api import expect

from crumble.services.desk.appeals import uphold
from tests.helpers.desk import EDITOR
from tests.helpers.histories import day, put_noises
from tests.helpers.playing import NOISES, TODAY, paths_for, wait_for

MOST_AT_ONCE = 50  # as in static/js/appeals/refunds.js


def test_more_refunds_than_one_notice_holds_are_told_over_two_visits(phone, site):
    offsets = range(-MOST_AT_ONCE, 1)
    put_noises(site, *offsets)
    phone.goto("/scoring")
    for offset in offsets:
        move = {"turn": 0, "path": paths_for(NOISES.rows, "BOWL")[0]}
        assert phone.request.post(f"/api/games/{day(offset)}/trace", data=move).ok
    wait_for(uphold(site, EDITOR, TODAY, "BOWL"))

    for told in (MOST_AT_ONCE, 1):
        with phone.expect_response("**/api/refunds/seen"):
            phone.goto("/stats")
        expect(phone.get_by_role("dialog").get_by_role("listitem")).to_have_count(told)

    assert phone.request.get("/api/refunds").json() == {"refunds": []}
