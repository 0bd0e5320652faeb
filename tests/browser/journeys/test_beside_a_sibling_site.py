"""On HTTPS, with another site under the same domain that plants cookies, in each of the three engines."""

from urllib.parse import quote

import pytest
from starlette.applications import Starlette
from starlette.responses import HTMLResponse

from crumble.services.tokens import new_token
from tests.helpers.browser.window_play import READY_BOARD, by_dragging
from tests.helpers.histories import export, get_code, play, put_noises
from tests.helpers.nginx import nginx_before
from tests.helpers.playing import solution
from tests.helpers.released_cookies import as_released
from tests.helpers.servers import serve_in_thread

pytestmark = pytest.mark.only_on("sqlite")

DOMAIN = "gazette.localhost"  # Browsers find any such name on this machine.
NAMES = ["crumble_player", "crumble_player_1", "__host-crumble_player_2"]
# A browser must refuse these from a sibling. The last two have no name, and a value that looks like one.
PROTECTED_NAMES = ["__Host-crumble_player_3", "=__Host-crumble_player_4", "= __Host-crumble_player_5"]
PLANT = "for (const cookie of arguments[0]) document.cookie = cookie"


def set_cookies(request):
    reply = HTMLResponse("<p>News")
    reply.raw_headers += [(b"set-cookie", each.encode()) for each in request.query_params.getlist("cookie")]
    return reply


@pytest.fixture
def settings_changes():
    return {"trusted_proxies": "127.0.0.1"}


@pytest.fixture
def address(app):
    other = Starlette()
    other.add_route("/news/", set_cookies)
    with (
        serve_in_thread(app) as ours,
        serve_in_thread(other) as theirs,
        nginx_before({"": ours, "/news": theirs}, tls=True) as origin,
    ):
        yield origin.replace("127.0.0.1", f"play.{DOMAIN}")


def be_sent(window, origin, cookies):
    window.driver.get(f"{origin}/news/?{'&'.join(f'cookie={quote(each)}' for each in cookies)}")


def plant(window, token):
    # WebKitGTK on libsoup 3.2 does not protect them, as docs/progress.md says.
    names = NAMES + PROTECTED_NAMES if window.driver.name in ("chrome", "firefox") else NAMES
    cookies = [f"{name}={token}; Domain={DOMAIN}; Path=/; Secure" for name in names]
    be_sent(window, window.address.replace("play.", "blog."), cookies)
    window.driver.execute_script(PLANT, cookies)


@pytest.mark.parametrize("has_recovery_code", [False, True])
def test_a_reader_keeps_their_games_and_the_sibling_gets_none(window, site, new_client, has_recovery_code):
    put_noises(site, -1)
    own, planted = new_token(), new_token()
    as_before = play(new_client(headers={"Cookie": f"crumble_player={own}"}), -1).client
    if has_recovery_code:
        get_code(as_before, "recovery")
    planter = new_client(base_url="https://testserver", headers={"Cookie": f"crumble_player={planted}"})
    get_code(planter, "recovery")
    be_sent(window, window.address, as_released(own))
    plant(window, planted)

    window.open("/")
    if has_recovery_code:
        window.click("button", "Yes, they are mine")
    word, path = next(iter(solution()))
    window.find(READY_BOARD)
    by_dragging(window, path)
    window.find(".slot[data-state=found]", word)
    plant(window, planted)
    window.open("/stats")

    assert window.texts(".figures div")[0] == "Played2"
    assert export(planter)["games"] == export(as_before)["games"] == []
    assert planted in [cookie["value"] for cookie in window.driver.get_cookies()]
