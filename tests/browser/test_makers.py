from playwright.sync_api import expect

from tests.helpers.browser.desk_pages import assert_usable, fill_in, press, sign_in
from tests.helpers.desk import PASSWORD
from tests.helpers.makers import acting_as
from tests.helpers.playing import Player
from tests.helpers.shared_links import put_drafts, put_link

SMALL_PHONE = {"width": 320, "height": 568}


def test_a_maker_on_a_small_phone_joins_reviews_hears_an_appeal_and_is_removed(new_page, site, client):
    admin, maker = new_page(viewport=SMALL_PHONE), new_page(viewport=SMALL_PHONE)
    for page in (admin, maker):
        page.on("dialog", lambda dialog: dialog.accept())
    sign_in(admin, site)
    admin.goto("/admin/people")
    admin.get_by_text("Invite a maker").click()
    fill_in(admin, invitee="Kim")
    press(admin, "Make the link")
    link = admin.get_by_label("The invitation’s link").input_value()
    assert_usable(admin)

    maker.goto(link)
    assert_usable(maker)
    fill_in(maker, password=PASSWORD)
    press(maker, "Accept")
    expect(maker.get_by_role("heading", name="Hello, Kim")).to_be_visible()

    pupil = Player(client, put_link(site, who=acting_as("Kim")).code)
    pupil.trace("BOWL")
    pupil.send("appeals", word="BOWL")
    [draft_id] = put_drafts(site, who=acting_as("Kim"), reviewed=False)
    for path in ("", "/account", "/make", "/drafts", "/appeals", f"/drafts/{draft_id}"):
        maker.goto(f"/admin{path}")
        assert_usable(maker)
    press(maker, "Confirm")
    maker.wait_for_url("**/links/new?draft=*")
    press(maker, "Appeals", "link")
    press(maker, "Uphold BOWL")
    expect(maker.get_by_text("refunded 1 game")).to_be_visible()

    admin.goto("/admin/people")
    press(admin, "Remove Kim")
    expect(admin.get_by_text("Removed, and signed out everywhere.")).to_be_visible()
    press(maker, "Drafts", "link")
    expect(maker.get_by_role("button", name="Sign in")).to_be_visible()
