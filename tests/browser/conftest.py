import itertools

import pytest
from playwright.sync_api import expect, sync_playwright

from crumble.services.desk import board_orders
from tests.helpers.browser.chromium import launch
from tests.helpers.browser.every_page import visit_every_page
from tests.helpers.loose_ends_tables import deal_as_in_the_example

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
expect.set_options(timeout=15_000)


# Playwright holds this thread's event loop while it runs, so it stops before other folders' tests begin.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def own_origins(address):
    return (address,)


@pytest.fixture
def new_page(browser, address, own_origins):
    """Opens pages, each in a profile of its own. Script errors and outside requests fail the test."""
    contexts, problems = [], []

    def note_request(request):
        if request.url.startswith("http") and not request.url.startswith(own_origins):
            problems.append(f"A third-party request: {request.url}")

    def note_console(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def open_page(phone=False, **options):
        defaults = {"timezone_id": "UTC", "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(base_url=address, **defaults | (PHONE if phone else {}) | options)
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("request", note_request)
        context.on("console", note_console)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(phone=True)


@pytest.fixture
def every_page(page, app, new_client, address, monkeypatch):
    """Looping over this takes `page` to each page of the site."""
    deal_as_in_the_example(monkeypatch)
    monkeypatch.setattr(board_orders, "new_seed", itertools.count().__next__)
    return visit_every_page(page, app, new_client, address)
