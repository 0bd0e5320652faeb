import pytest

from tests.helpers.browser import engines
from tests.helpers.browser.window import Window


@pytest.fixture(scope="package", params=engines.PROGRAMS)
def browser(request):
    with engines.start(request.param) as driver:
        driver.set_window_size(1100, 900)
        yield driver


@pytest.fixture
def window(browser, address):
    """A script error fails the test."""
    window = Window(browser, address)
    yield window
    error = window.script_error
    browser.delete_all_cookies()
    browser.get("about:blank")
    assert error is None
