"""Using the desk in a browser."""

from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.desk import PASSWORD, put_admin


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def fill_in(page, **by_name):
    for name, value in by_name.items():
        page.locator(f"[name={name}]:visible").first.fill(value)


def sign_in(page, site):
    put_admin(site)
    page.goto("/admin")
    fill_in(page, name="Editor", password=PASSWORD)
    press(page, "Sign in")
    expect(page.get_by_role("heading", name="Hello, Editor")).to_be_visible()


def assert_usable(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth"), (
        page.url
    )
