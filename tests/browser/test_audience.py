import pytest
from playwright.sync_api import expect

from tests.helpers.audience import put_readers
from tests.helpers.browser.axe import assert_accessible
from tests.helpers.desk import PASSWORD, put_admin


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_the_readers_page_is_accessible_and_fits_a_phone(phone, site, text_size):
    put_admin(site)
    put_readers(site)
    phone.request.post("/admin/sign-in", form={"name": "Editor", "password": PASSWORD})
    phone.goto("/admin/readers")
    phone.get_by_role("link", name="90 days").click()
    expect(phone.get_by_role("rowheader")).to_have_count(40)
    phone.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)

    expect(phone.get_by_role("img", name="A bar chart")).to_have_count(5)
    assert_accessible(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == phone.viewport_size["width"]
