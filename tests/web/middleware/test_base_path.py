import html
import re
from contextlib import closing
from urllib.parse import urljoin, urlsplit

import httpx
import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from crumble.cli import serve
from crumble.services.tokens import new_token
from crumble.web.app import create_app
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers import histories
from tests.helpers.desk import PASSWORD, Editor, file_of, put_admin
from tests.helpers.loose_ends_tables import FRIEND, HERE, set_table
from tests.helpers.nginx import BASE_PATH, UNDER_A_PATH, nginx_before
from tests.helpers.playing import Player, put_board
from tests.helpers.servers import free_port, serve_in_thread

pytestmark = pytest.mark.only_on("sqlite")

HOST = "http://testserver"
ADDRESS = re.compile(r'\b(href|src|action|formaction|og:image" content|og:url" content)="([^"]*)"')


@pytest.fixture
def settings_changes():
    return UNDER_A_PATH


def turn_of(client, base=""):
    return client.get(f"{base}/api/today").json()["turn"]


def test_every_address_on_every_page_that_links_reach_is_under_the_path_and_answers(site, client):
    put_admin(site)
    Editor(client).upload({"board.json": file_of()}, "drafts").raise_for_status()
    Player(client).finish()
    set_table(client, HERE, FRIEND)
    waiting, seen = [f"{HOST}{BASE_PATH}{path}" for path in ("/", "/admin", "/docs")], set()

    while waiting:
        page = client.get(waiting.pop())
        assert page.url.path.startswith(f"{BASE_PATH}/")
        assert page.is_success or "/play/" in page.url.path, page.url
        is_page = page.headers["content-type"].startswith("text/html")
        for attribute, written in ADDRESS.findall(page.text if is_page else ""):
            url = urljoin(str(page.url), html.unescape(written))
            if url.startswith(HOST):
                assert url.startswith(f"{HOST}{BASE_PATH}/"), f"{page.url} has {written}"
                kind = re.sub(r"\d+", "0", urlsplit(url).path)
                if kind not in seen and not attribute.endswith("action"):
                    seen.add(kind)
                    waiting.append(url)

    assert {f"{BASE_PATH}{path}" for path in ("/link", "/admin/drafts/0", "/loose-ends/rules")} <= seen


@pytest.mark.parametrize(
    ("path", "leads_to"),
    [("", "/"), ("/stats/?a=b", "/stats?a=b"), ("/admin/log", "/admin/sign-in?next=/admin/log")],
)
def test_a_redirect_stays_under_the_path(path, leads_to, site, client):
    put_admin(site)

    reply = client.get(f"{HOST}{BASE_PATH}{path}", follow_redirects=False)

    assert reply.headers["location"] == BASE_PATH + leads_to


def test_only_the_health_checks_answer_outside_the_path(client):
    outside = ["/", "/api/today", "/admin", "/static/js/site.js", f"{BASE_PATH}s/", "/puzzles/"]
    checks = [f"{base}{path}" for base in ("", BASE_PATH) for path in ("/healthz", "/readyz")]

    assert {client.get(HOST + path).status_code for path in outside} == {404}
    assert not client.cookies
    assert {client.get(HOST + path).status_code for path in checks} == {200}


def test_cookies_go_only_to_the_path(site, client):
    put_admin(site)
    Editor(client)
    Player(client).hint()

    assert {cookie.path for cookie in client.cookies.jar} == {BASE_PATH, f"{BASE_PATH}/admin"}


def test_the_installed_app_and_a_link_code_stay_under_the_path(client):
    manifest = client.get("/manifest.webmanifest").json()
    link = client.post("/api/progress/link-code").json()

    assert manifest["id"] == manifest["start_url"] == f"{BASE_PATH}/"
    for path in [icon["src"] for icon in manifest["icons"]] + [each["url"] for each in manifest["shortcuts"]]:
        assert client.get(HOST + path).is_success
    assert link["url"].startswith(f"{HOST}{BASE_PATH}/link#")
    assert client.get("/openapi.json").json()["servers"] == [{"url": BASE_PATH}]


def test_a_site_that_moves_from_the_root_to_a_path_keeps_its_players(settings, clock, client):
    at_the_root = create_app(settings.model_copy(update={"base_path": ""}), clock)
    with closing(at_the_root.state.site):
        before = TestClient(at_the_root)
        Player(before).hint()
    client.cookies = before.cookies

    assert turn_of(client) == 1
    client.cookies.clear("testserver.local", "/")
    assert turn_of(client) == 1


def test_a_program_may_still_set_the_plain_cookie_itself(new_client):
    headers = {"Cookie": f"{PLAYER_COOKIE}={new_token()}"}
    histories.play(new_client(headers=headers), hints=1, finish=False)

    assert turn_of(new_client(headers=headers)) == 1


@pytest.mark.parametrize("above", ["", "/puzzles"])
@pytest.mark.parametrize(
    ("first", "tls"), [("ours", True), ("ours", False), ("theirs", True), ("theirs", False)]
)
@pytest.mark.exhaustive
def test_a_site_above_ours_on_one_host_has_its_own_games_and_sign_ins(
    above, first, tls, app, settings, clock, tmp_path
):
    changes = {"base_path": above, "database_url": f"sqlite:///{tmp_path}/other.sqlite3"}
    other = create_app(settings.model_copy(update=changes), clock)
    put_board(other.state.site)
    for each in (app, other):
        put_admin(each.state.site)
    one, two = (BASE_PATH, above) if first == "ours" else (above, BASE_PATH)
    with (
        closing(other.state.site),
        serve_in_thread(app) as ours,
        serve_in_thread(other) as theirs,
        nginx_before({BASE_PATH: ours, above: theirs}, tls=tls) as origin,
        httpx.Client(base_url=origin, verify=False, headers={"Sec-Fetch-Site": "same-origin"}) as browser,
    ):
        for base, hints in [(one, 1), (two, 2)]:
            today = browser.get(f"{base}/api/today").json()["date"]
            for turn in range(hints):
                browser.post(f"{base}/api/games/{today}/hint", json={"turn": turn}).raise_for_status()
            assert browser.get(f"{base}/admin").is_redirect
            browser.post(f"{base}/admin/sign-in", data={"name": "Editor", "password": PASSWORD})

        assert (turn_of(browser, one), turn_of(browser, two)) == (1, 2)
        assert browser.get(f"{one}/admin").is_success and browser.get(f"{two}/admin").is_success
        browser.post(f"{two}/api/progress/erase", json={"confirm": "erase"}).raise_for_status()
        assert (turn_of(browser, one), turn_of(browser, two)) == (1, 0)


def test_a_request_that_strays_from_the_path_fails_a_test(app):
    with (
        pytest.raises(AssertionError, match="GET /archive"),
        serve_in_thread(app) as address,
        nginx_before({BASE_PATH: address}) as origin,
    ):
        httpx.get(f"{origin}/archive")
        httpx.get(f"{origin}{BASE_PATH}/healthz")


def test_the_links_printed_at_the_start_are_under_the_path(database_url, monkeypatch):
    monkeypatch.setenv("CRUMBLE_DATABASE_URL", database_url)
    monkeypatch.setenv("CRUMBLE_BASE_PATH", BASE_PATH)
    monkeypatch.setattr(serve, "run_server", lambda *_: None)
    port = free_port()

    printed = CliRunner().invoke(serve.commands, ["--port", str(port)]).output

    links = [link.partition("?")[0] for link in re.findall(r"http://\S+", printed)]
    assert links == [f"http://127.0.0.1:{port}{BASE_PATH}{path}" for path in ("", "/admin/set-up")]
