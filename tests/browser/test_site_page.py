import pytest
from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.choices import choices_of, choose, picture_file
from tests.helpers.desk import PASSWORD, put_admin

NAVY = "rgb(20, 64, 122)"


@pytest.fixture
def at_site_page(page, site):
    put_admin(site)
    page.goto("/admin/site")
    page.get_by_label("Name").fill("Editor")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Site", exact=True)).to_be_visible()


def preview_and_agree(page, button):
    button.click()
    expect(page.get_by_role("heading", name="How it will look")).to_be_visible()
    assert_accessible(page)
    page.emulate_media(color_scheme="light")
    page.get_by_role("button", name="Change the site").click()
    expect(page.get_by_text("Saved.")).to_be_visible()


def test_an_owner_renames_and_colours_the_game_adds_a_logo_and_undoes_that(page, at_site_page):
    previews = page.get_by_role("button", name="Preview")
    page.locator("[name=name]").fill("Tumble")
    page.get_by_label("Pick the accent colour").fill("#14407a")
    preview_and_agree(page, previews.first)
    expect(previews.first).to_have_css("background-color", NAVY)

    page.get_by_label("Picture").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": picture_file()}
    )
    preview_and_agree(page, previews.nth(1))
    expect(page.locator(".wordmark .logo")).to_have_js_property("naturalWidth", 288)
    preview_and_agree(page, page.get_by_role("button", name="Undo"))
    expect(page.locator(".wordmark .logo")).to_have_count(0)

    page.goto("/")
    expect(page.locator(".play:not(.may-be-early)")).to_be_visible()
    assert page.title().endswith(" · Tumble")


def test_previewing_one_part_takes_along_the_others_but_undoes_no_colleagues_change(page, site, at_site_page):
    choose(site, encores=False, home_link="https://example.org/")
    page.locator("[name=name]").fill("Tumble")
    page.get_by_label("Loose Ends").uncheck()

    preview_and_agree(page, page.get_by_role("button", name="Preview").last)

    chosen = choices_of(site)
    assert (chosen.name, chosen.loose_ends) == ("Tumble", False)
    assert (chosen.encores, chosen.home_link) == (False, "https://example.org/")


def test_a_masthead_has_the_whole_of_a_phones_header(phone, site):
    choose(site, name="The Old Town Gazette", logo=picture_file(size=(700, 100)))

    phone.goto("/stats")

    assert phone.locator(".wordmark .logo").bounding_box()["width"] >= 180


def test_a_fault_stays_red_whatever_the_accent(page, site, at_site_page):
    choose(site, accent="#14407a")
    page.locator("#accent").fill("teal")
    page.get_by_role("button", name="Preview").first.click()

    expect(page.get_by_role("alert")).to_have_css("--tone", "#a82f45")
    expect(page.get_by_role("button", name="Preview").first).to_have_css("background-color", NAVY)


@pytest.mark.parametrize("name", ["W" * 40, "The Old Town Gazette’s Puzzle of the Day", "WWWWWWWWW"])
def test_a_long_name_and_a_wide_logo_leave_the_menu_in_its_place(page, site, at_site_page, name):
    choose(site, name=name, logo=picture_file(size=(1000, 100)))
    page.set_viewport_size({"width": 320, "height": 600})

    for path in ("/stats", "/admin/site"):
        page.goto(path)
        wordmark, menu = (page.locator(part).bounding_box() for part in (".wordmark", ".site-header .menu"))
        assert wordmark["x"] + wordmark["width"] <= menu["x"] <= 320 - menu["width"], path
        assert wordmark["height"] <= 52, path
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
