"""The snippet from the Site page, pasted into a second site's page, in each of the three engines."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.helpers.browser.window import PATIENCE_SECONDS
from tests.helpers.browser.window_play import by_dragging, play_with_a_reload
from tests.helpers.desk import Editor, put_admin
from tests.helpers.nginx import BASE_PATH, UNDER_A_PATH, nginx_before
from tests.helpers.owners_site import owners_site
from tests.helpers.servers import serve_in_thread

pytestmark = pytest.mark.only_on("sqlite")

SCROLLS = "const root = document.documentElement; return root.scrollHeight > root.clientHeight"


@pytest.fixture
def owner():
    with owners_site() as site:
        yield site


@pytest.fixture
def settings_changes(owner):
    return UNDER_A_PATH | {"embed_in": owner.origin}


@pytest.fixture
def address(app, site, new_client, owner):
    """On HTTPS, which a partitioned cookie needs."""
    with serve_in_thread(app) as server, nginx_before({BASE_PATH: server}, tls=True) as origin:
        put_admin(site)
        owner.paste_from(Editor(new_client(base_url=origin + BASE_PATH)).get("/site").text)
        yield origin + BASE_PATH


def enter_frame(window, owner):
    window.driver.get(owner.page)
    window.driver.switch_to.frame(window.find("iframe"))


def wait_until_it_fits(window):
    WebDriverWait(window.driver, PATIENCE_SECONDS).until_not(lambda driver: driver.execute_script(SCROLLS))


def test_a_game_is_kept_across_reloads_or_the_full_site_is_offered(window, owner, address):
    enter_frame(window, owner)
    window.find(".framed .board")
    wait_until_it_fits(window)

    # WebKitGTK takes no cookie at all from another site's frame.
    if window.driver.name not in ("chrome", "firefox"):
        assert window.find("#full-site a", "Play on the full site").get_attribute("href") == f"{address}/"
        return
    play_with_a_reload(window, by_dragging, lambda: enter_frame(window, owner))
    window.find(".final-score", "100")
    wait_until_it_fits(window)
    shared = window.driver.execute_script("return document.documentElement.dataset.ownersPage")
    assert shared == f"{owner.origin}/puzzles"
    assert not window.find_all("#full-site:not([hidden])")
