from playwright.sync_api import expect

from tests.helpers.browser.desk_pages import assert_usable, fill_in, press, sign_in
from tests.helpers.desk import KITCHEN, KITCHEN_FILE, Editor, drafts_titled


def test_a_suggestion_joins_the_list_only_by_a_tap_or_a_key(phone, site):
    sign_in(phone, site)
    phone.goto("/admin/make")
    words = phone.locator("[name=words]")

    fill_in(phone, theme="Tools", words="hammer chisel wrench")
    expect(phone.locator("#suggestions")).to_contain_text("would complete a board", timeout=30_000)
    expect(words).to_have_value("hammer chisel wrench")
    assert_usable(phone)

    phone.get_by_role("button", name="Add MALLET").tap()
    phone.get_by_role("button", name="Add PLIERS").press("Enter")
    expect(words).to_have_value("hammer chisel wrench mallet pliers")
    expect(phone.get_by_role("checkbox", name="PLIERS")).to_be_visible()

    expect(phone.get_by_role("button", name="Add PLIERS")).to_have_count(0, timeout=30_000)
    expect(phone.locator("#suggestions button:focus")).to_have_count(1)


def test_a_phrase_in_a_list_with_commas_gets_no_tick(page, site):
    sign_in(page, site)
    page.goto("/admin/make")

    fill_in(page, words="walrus, polar bear, seal")

    expect(page.locator(".ticks label")).to_have_text(["WALRUS", "SEAL"])
    expect(page.locator("#pool")).to_contain_text("POLAR BEAR")


def test_one_tap_frees_a_safe_word_and_its_forms_and_another_undoes_that(phone, site, new_client):
    sign_in(phone, site)
    path = Editor(new_client(follow_redirects=True)).draft(KITCHEN_FILE)
    [before] = drafts_titled(site, KITCHEN.theme)
    phone.goto(f"/admin{path}")
    sail, count = phone.locator(".brief li:has([aria-label=SAIL])"), len(before.board.decoys)
    assert_usable(phone)

    sail.tap()
    expect(phone.locator("#count")).to_have_text(f"{count - 3} decoys")
    sail.tap()
    expect(phone.locator("#count")).to_have_text(f"{count} decoys")
    phone.get_by_role("radiogroup", name="SAIL", exact=True).get_by_label("Decoy").press("ArrowRight")
    expect(phone.locator("#count")).to_have_text(f"{count - 3} decoys")

    press(phone, "Show where each can be traced")
    expect(phone.get_by_role("img", name="SAIL begins")).to_be_visible()
