"""Who may frame what, and the cookies of a reader in another site's page."""

import html
import re

import pytest
from fastapi.routing import iter_route_contexts

from tests.helpers.choices import choose
from tests.helpers.desk import PASSWORD, Editor, example_path, put_admin
from tests.helpers.playing import TODAY, Player

pytestmark = pytest.mark.only_on("sqlite")

OWNERS = "https://a.example https://www.a.example:8443"
IN_A_FRAME = {"Sec-Fetch-Dest": "iframe", "Sec-Fetch-Site": "cross-site"}
FROM_ITS_SCRIPT = {"Sec-Fetch-Dest": "empty", "Sec-Fetch-Site": "same-origin"}
PLAYERS_PAGES = [
    "/",
    f"/play/{TODAY}",
    "/archive",
    "/stats",
    "/how-to-play",
    "/loose-ends",
    "/shared",
    "/gone",
]


@pytest.fixture(params=["", "/puzzles/crumble"], ids=["at the root", "under a path"])
def settings_changes(request):
    return {"embed_in": OWNERS, "base_path": request.param}


@pytest.fixture
def framed(new_client, settings):
    """A client that keeps only partitioned cookies, as a browser does in another site's frame."""

    def drop_the_others(_reply):
        for cookie in list(client.cookies.jar):
            if not cookie.has_nonstandard_attr("Partitioned"):
                client.cookies.jar.clear(cookie.domain, cookie.path, cookie.name)

    client = new_client(base_url=f"https://testserver{settings.base_path}", headers=FROM_ITS_SCRIPT)
    client.event_hooks["response"] = [drop_the_others]
    return client


def framers_of(reply):
    allowed = reply.headers["content-security-policy"].partition("frame-ancestors ")[2]
    assert ("x-frame-options" in reply.headers) == (allowed == "'none'")
    return allowed


def test_the_listed_sites_may_frame_the_players_pages(client):
    assert {framers_of(client.get(path)) for path in PLAYERS_PAGES} == {OWNERS}


def test_nobody_may_frame_the_desk_linking_or_erasure(app, client, site):
    put_admin(site)
    Editor(client)
    paths = [route.path for route in iter_route_contexts(app.routes) if route.path.startswith("/admin")]
    paths += ["/progress", "/progress/", "/link", "/%6Cink", "/admin/gone", "/api/progress/export"]

    assert len(paths) > 40
    assert {framers_of(client.get(example_path(path))) for path in paths} == {"'none'"}


def test_a_reader_in_a_frame_keeps_their_game(framed):
    page = framed.get("/", headers=IN_A_FRAME)
    Player(framed).hint()

    (cookie,) = (each for each in page.headers.get_list("set-cookie") if ".framed" in each)
    assert {"HttpOnly", "SameSite=None", "Secure", "Partitioned"} <= set(cookie.split("; "))
    assert cookie.count("SameSite") == cookie.count("Secure") == 1
    assert framed.get("/api/today").json()["hints"] == 1
    assert framed.get("/api/cookies").json() == {"received": True, "partitioned": True}


def test_a_move_that_came_without_its_cookie_in_a_frame_is_not_lost(framed):
    framed.get("/", headers=IN_A_FRAME)
    framed.get("/api/today")

    framed.post(f"/api/games/{TODAY}/hint", json={"turn": 0}, headers={"Cookie": ""}).raise_for_status()

    assert framed.get("/api/today").json()["hints"] == 1


@pytest.mark.parametrize("headers", [{}, {"Sec-Fetch-Dest": "document"}], ids=["a program", "a whole page"])
def test_outside_a_frame_the_cookies_are_the_usual_ones(client, headers):
    replies = [client.get("/", headers=headers), client.get("/api/today", headers=FROM_ITS_SCRIPT)]

    assert not any("Partitioned" in reply.headers["set-cookie"] for reply in replies)
    assert client.get("/api/cookies", headers=FROM_ITS_SCRIPT).json() == {"received": True}


def test_a_frame_that_has_the_usual_cookie_is_the_same_player_as_the_full_site(player):
    player.hint()

    assert player.client.get("/api/today", headers=IN_A_FRAME).json()["hints"] == 1


def test_the_desks_cookie_is_never_partitioned(framed, site):
    put_admin(site)
    reply = framed.post(
        "/admin/sign-in", data={"name": "Editor", "password": PASSWORD}, follow_redirects=False
    )

    assert "Partitioned" not in reply.headers["set-cookie"]


@pytest.mark.parametrize("source", [{"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}])
def test_even_a_site_that_may_frame_us_may_not_write(framed, source):
    framed.get("/", headers=IN_A_FRAME)

    reply = framed.post(
        f"/api/games/{TODAY}/hint", json={"turn": 0}, headers={"Origin": "https://a.example", **source}
    )

    assert reply.status_code == 403 and "set-cookie" not in reply.headers
    assert framed.get("/api/today").json()["hints"] == 0


def test_the_snippet_has_full_addresses_and_the_owners_name_stays_text(client, site, settings):
    put_admin(site)
    choose(site, name='"><b>Tumble')

    page = Editor(client).get("/site").text

    snippet = html.unescape(re.search(r'id="snippet".*?>(.*?)</textarea>', page, re.S)[1])
    frame, script = re.findall(r'src="http://testserver(.*?)"', snippet)
    assert (frame, script) == (f"{settings.base_path}/", f"{settings.base_path}/static/embed.js")
    assert 'title="&#34;&gt;&lt;b&gt;Tumble"' in snippet
    assert client.get("/static/embed.js").is_success


@pytest.mark.parametrize("settings_changes", [{}], ids=["no setting"])
def test_a_site_that_sets_nothing_has_none_of_this(client):
    reply = client.get("/", headers=IN_A_FRAME)

    assert framers_of(reply) == "'none'"
    assert "Partitioned" not in reply.headers["set-cookie"] and "framed" not in reply.text
