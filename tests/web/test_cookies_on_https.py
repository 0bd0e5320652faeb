"""On HTTPS a planted cookie gains nothing, and the cookies of a release and of programs go on working."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from crumble.services.tokens import new_token
from tests.helpers.desk import PASSWORD, put_admin
from tests.helpers.histories import enter_code, export, get_code, link, play, put_noises, stats
from tests.helpers.playing import TODAY, Player
from tests.helpers.released_cookies import BASE_PATH, ITS_SUFFIX, as_released

SCRIPT = {"Sec-Fetch-Dest": "empty", "Sec-Fetch-Site": "same-origin"}
PAGE = SCRIPT | {"Accept": "text/html"}  # as the service worker passes it on
QUESTION = "<h1>Are these your games?</h1>"
HINT = f"/api/games/{TODAY}/hint"
UNDER_A_PATH = {"base_path": BASE_PATH, "embed_in": "https://a.example"}
at_root_and_path = pytest.mark.parametrize("settings_changes", [{}, UNDER_A_PATH], ids=["root", "path"])


@pytest.fixture
def on_https(new_client, settings):
    return lambda **options: new_client(base_url=f"https://testserver{settings.base_path}", **options)


@pytest.fixture
def web_client(on_https):
    return on_https(headers=SCRIPT)


@pytest.fixture
def holder_of(on_https):
    """A program that sends only that token."""
    return lambda token: on_https(headers={"Cookie": f"crumble_player={token}"})


@pytest.fixture
def before_https(site, new_client):
    """Makes a player who has finished a day, and gives their token and client. Use it before HTTPS."""
    put_noises(site, -1, -2)

    def make(offset=-1):
        token = new_token()
        return token, play(new_client(headers={"Cookie": f"crumble_player={token}"}), offset).client

    return make


def give(web_client, headers):
    for header in headers:
        name, value, path = re.match(r"(.*?)=(.*?);.* Path=(.*?);", header).groups()
        web_client.cookies.set(name, value, "testserver.local", path)


def plant(web_client, token):
    """Under a parent domain, so that no reply replaces or removes them."""
    for name in (
        "crumble_player",
        "crumble_player_1",
        "crumble_player_2.framed",
        f"crumble_player{ITS_SUFFIX}",
    ):
        web_client.cookies.set(name, token, ".local")


def answer(web_client, page, yes):
    mine = re.search(r'data-mine="(\w+)"', page.text)[1] if yes else None
    web_client.post("/api/progress/earlier-games", json={"mine": mine}).raise_for_status()


def days(client):
    return [game["date"] for game in export(client)["games"]]


@at_root_and_path
@pytest.mark.parametrize("when", ["before the first visit", "after it"])
def test_a_token_made_for_planting_gains_nothing_and_is_not_even_offered(site, web_client, holder_of, when):
    put_noises(site, -1)
    planter = holder_of(token := new_token())
    play(planter, -1)
    get_code(planter, "recovery")
    before = export(planter)
    if when == "after it":
        Player(web_client).hint()
    plant(web_client, token)

    assert "your games?" not in web_client.get("/progress", headers=PAGE).text
    play(web_client)

    assert export(planter) == before
    planter.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()
    assert days(web_client) == [str(TODAY)]


@pytest.mark.parametrize("reader", ["is new", "has a released cookie", "has a new cookie"])
@pytest.mark.parametrize("other_key", ["none", "link code", "device", "recovery code"])
def test_a_token_from_before_the_upgrade_gains_nothing_whatever_else_leads_to_its_player(
    web_client, before_https, new_client, other_key, reader
):
    (own, _), (planted, planter), other = before_https(-1), before_https(-2), new_client()
    code = get_code(planter, other_key.split()[0]) if "code" in other_key else "BBBBBBBBB"
    if other_key == "device":
        link(planter, other)
    if reader == "has a released cookie":
        give(web_client, as_released(own))
    elif reader == "has a new cookie":
        play(web_client, -1)
    plant(web_client, planted)

    page = web_client.get("/", headers=PAGE)
    assert (QUESTION in page.text) == (reader == "is new" and other_key in ("device", "recovery code"))
    if QUESTION in page.text:
        answer(web_client, page, yes=False)
    play(web_client)
    enter_code(other, code)

    assert set(days(planter) + days(other)) <= {"2026-03-12"}
    assert ("2026-03-13" in days(web_client)) == (reader != "is new")
    if reader == "has a new cookie":
        assert "2026-03-12" not in days(web_client)


@pytest.mark.parametrize(
    "name",
    [
        "__host-crumble_player_1",
        "__HOST-crumble_player_1",
        "\xa0__Host-crumble_player_1",
        "\x85__Host-crumble_player",
        "=__Host-crumble_player_1",
        "a=b, __Host-crumble_player_1",
        "%5F_Host-crumble_player_1",
    ],
)
def test_a_name_that_only_looks_protected_is_ignored(web_client, holder_of, name):
    planter = holder_of(token := new_token())
    sent = {"Cookie": f"a=b; {name}={token}".encode("latin-1")}

    web_client.post(HINT, json={"turn": 0}, headers=sent).raise_for_status()

    assert days(planter) == []


def test_a_request_without_sec_fetch_headers_joins_no_planted_token(before_https, on_https):
    """Such as the opening of a WebSocket, which a sibling's page can make the browser send."""
    (own, _), (planted, planter) = before_https(-1), before_https(-2)

    for cookies in (
        f"crumble_player={own}; crumble_player_1={planted}",
        f"crumble_player={own}; crumble_player={planted}",
    ):
        reply = on_https().get("/api/today", headers={"Cookie": cookies})
        assert planted not in reply.headers.get("set-cookie", "")

    assert days(planter) == ["2026-03-12"]


def test_a_proxy_that_is_not_listed_still_gets_protected_cookies(client):
    reply = client.get("/", headers=PAGE | {"X-Forwarded-Proto": "https"})

    assert re.fullmatch(
        r"__Host-crumble_player_\w+=.*; Path=/; HttpOnly; SameSite=Lax; Secure", reply.headers["set-cookie"]
    )


@pytest.mark.parametrize(
    ("settings_changes", "was_at", "framed"),
    [({}, "", False), ({"embed_in": "https://a.example"}, "", True)]
    + [(UNDER_A_PATH, was_at, framed) for was_at in ("", BASE_PATH) for framed in (False, True)],
)
def test_the_games_of_a_released_cookie_move_to_a_new_one(web_client, before_https, settings, was_at, framed):
    token, as_before = before_https()
    before = export(as_before)
    give(web_client, as_released(token, was_at, framed=framed))

    assert stats(web_client)["played"] == 1
    assert export(web_client) == before

    assert days(as_before) == []
    if was_at == settings.base_path:
        assert token not in [cookie.value for cookie in web_client.cookies.jar]


@pytest.mark.parametrize("settings_changes", [UNDER_A_PATH])
def test_a_site_that_moves_under_a_path_keeps_a_reader_in_another_sites_frame(web_client, holder_of):
    play(holder_of(token := new_token()))

    reply = web_client.get("/api/stats", headers={"Cookie": f"__Host-crumble_player_1.framed={token}"})

    assert reply.json()["played"] == 1
    assert f"__Host-crumble_player_1.framed{ITS_SUFFIX}={token}" in reply.headers["set-cookie"]


def test_any_reply_of_the_handover_may_be_lost(web_client, before_https, on_https):
    give(web_client, as_released(before_https()[0]))

    for _ in range(3):
        assert stats(on_https(headers=SCRIPT, cookies=web_client.cookies))["played"] == 1
        assert stats(web_client)["played"] == 1


def test_tabs_that_race_through_the_handover_end_as_one_device(web_client, before_https, on_https):
    give(web_client, as_released(before_https()[0]))
    tabs = [on_https(headers=SCRIPT, cookies=web_client.cookies) for _ in range(3)]
    for reply in [tab.get("/", headers=PAGE) for tab in tabs]:
        web_client.cookies.extract_cookies(reply)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(stats, tabs))

    assert (days(web_client), export(web_client)["devices"]) == (["2026-03-13"], 1)


def test_a_move_from_a_tab_older_than_the_upgrade_is_stored_only_under_the_new_cookie(
    web_client, before_https
):
    token, as_before = before_https()
    give(web_client, as_released(token))

    assert web_client.post(HINT, json={"turn": 0}).status_code == 503
    assert days(as_before) == ["2026-03-13"]
    assert web_client.post(HINT, json={"turn": 0}).status_code == 200
    assert days(web_client) == ["2026-03-13", str(TODAY)]


def test_a_first_move_that_came_without_the_released_cookie_orphans_nothing(web_client, before_https):
    token, _ = before_https()
    web_client.post(HINT, json={"turn": 0}).raise_for_status()
    give(web_client, as_released(token))

    assert stats(web_client)["played"] == 2


@at_root_and_path
def test_after_a_yes_linked_devices_and_the_recovery_code_go_on_working(
    web_client, before_https, on_https, settings
):
    (token, laptop), (phones_token, old_phone) = before_https(-1), before_https(-2)
    link(laptop, old_phone)
    code, phone = get_code(laptop, "recovery"), on_https(headers=SCRIPT)

    for device, its_token in ((web_client, token), (phone, phones_token)):
        give(device, as_released(its_token, settings.base_path))
        second_tab = on_https(headers=SCRIPT, cookies=device.cookies).get("/", headers=PAGE)
        page = device.get("/stats", headers=PAGE)
        device.cookies.extract_cookies(second_tab)
        assert QUESTION in page.text and "1 other device and a recovery code" in page.text
        assert stats(device)["played"] == 2
        assert device.post(HINT, json={"turn": 0}, follow_redirects=False).status_code == 303
        for _ in range(2):
            answer(device, page, yes=True)
    play(web_client)

    assert (stats(phone)["played"], export(phone)["devices"], days(laptop)) == (3, 2, [])
    assert enter_code(on_https(), code).json()["games"] == 3


def test_a_no_can_be_taken_back(web_client, before_https):
    token, as_before = before_https()
    get_code(as_before, "recovery")
    give(web_client, as_released(token))
    answer(web_client, web_client.get("/", headers=PAGE), yes=False)
    play(web_client)
    assert days(web_client) == [str(TODAY)]

    answer(web_client, web_client.get("/progress", headers=PAGE), yes=True)

    assert days(web_client) == ["2026-03-13", str(TODAY)]


@at_root_and_path
@pytest.mark.parametrize("headers", [{}, {"Sec-Fetch-Mode": "cors"}], ids=["curl", "Node"])
def test_programs_keep_their_games(before_https, on_https, holder_of, settings, headers):
    token, _ = before_https()
    old_jar, new_jar = on_https(headers=headers), on_https(headers=headers)
    give(old_jar, as_released(token, settings.base_path))

    for jar in (old_jar, new_jar):
        play(jar)

    read_from_jar = new_jar.cookies["crumble_player" + ITS_SUFFIX * bool(settings.base_path)]
    assert [len(days(each)) for each in (old_jar, holder_of(token), holder_of(read_from_jar))] == [2, 2, 1]


@pytest.mark.parametrize("settings_changes", [UNDER_A_PATH])
def test_a_heap_of_cookies_is_cleared_in_replies_that_fit_a_proxys_buffer(web_client):
    for number in range(21):
        for prefix in ("__Host-", ""):
            name = f"{prefix}crumble_player_{number:08x}.framed{ITS_SUFFIX}"
            web_client.cookies.set(name, new_token(), "testserver.local", "/" if prefix else BASE_PATH)
    web_client.headers["Time-Zone"] = "America/Argentina/Buenos_Aires"

    replies = []
    for _ in range(5):
        replies.append(web_client.get("/"))
        for cookie in list(web_client.cookies.jar):
            if ".framed" not in cookie.name:  # Another site's frame keeps no other.
                web_client.cookies.delete(cookie.name)

    assert max(sum(len(name + value) + 4 for name, value in each.headers.raw) for each in replies) < 3700
    assert sum("player" in cookie.name for cookie in web_client.cookies.jar) == 1


@at_root_and_path
def test_a_planted_sign_in_does_not_open_the_desk(site, web_client, on_https):
    put_admin(site)
    admin = on_https(headers=SCRIPT)
    admin.post("/admin/sign-in", data={"name": "Editor", "password": PASSWORD})
    [cookie] = admin.cookies.jar

    web_client.cookies.set(cookie.name.removeprefix("__Host-"), cookie.value)

    assert cookie.name.startswith("__Host-") and cookie.path == "/"
    assert [each.get("/admin", follow_redirects=False).status_code for each in (admin, web_client)] == [
        200,
        303,
    ]
