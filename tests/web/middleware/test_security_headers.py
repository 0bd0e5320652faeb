import pytest
from sqlalchemy import select

from crumble.storage.whole_schema import metadata
from crumble.web.assets import asset_url
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.playing import TODAY

pytestmark = pytest.mark.only_on("sqlite")


def test_every_kind_of_reply_carries_a_strict_policy_and_the_usual_headers(app, new_client):
    app.add_api_route("/broken", lambda: 1 / 0)
    client, hint = new_client(raise_server_exceptions=False), f"/api/games/{TODAY}/hint"

    replies = [client.get(url) for url in ("/", "/docs", asset_url("js/site.js"), "/nowhere", "/broken")]
    replies += [client.post(hint, content="x" * 100_000), client.post(hint, headers={"Origin": "null"})]

    assert [reply.status_code for reply in replies] == [200, 200, 200, 404, 500, 413, 403]
    for reply in replies:
        policy = reply.headers["content-security-policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert reply.headers["x-content-type-options"] == "nosniff"
        assert reply.headers["referrer-policy"] == "strict-origin"


def test_a_missing_page_and_a_fault_get_friendly_pages_that_give_nothing_away(app, new_client):
    app.add_api_route("/broken", lambda: {}["a secret"])
    client = new_client(raise_server_exceptions=False)

    missing, broken = client.get("/nowhere").text, client.get("/broken").text

    assert "Only crumbs here" in missing and "Play today’s board" in missing
    assert "Your progress is safe" in broken and "a secret" not in broken


@pytest.mark.parametrize("url", ["/", "/api/today", f"/play/{TODAY}", "/api/games/2099-01-01", "/nowhere"])
def test_no_proxy_may_keep_a_personal_reply(url, client):
    assert client.get(url).headers["cache-control"] == "private, no-store"


def test_static_files_may_be_kept_and_set_no_cookie(client):
    reply = client.get(asset_url("js/site.js"))

    assert "immutable" in reply.headers["cache-control"]
    assert "set-cookie" not in reply.headers


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_hidden_from_scripts_and_secure_on_https(scheme, new_client):
    headers = new_client(base_url=f"{scheme}://testserver").get("/api/today").headers

    flags = headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Lax"} <= set(flags)
    assert ("Secure" in flags) == ("strict-transport-security" in headers) == (scheme == "https")


def test_the_cookie_itself_is_never_stored(player, site):
    player.hint()

    with site.database.engine.connect() as connection:
        stored = {name: connection.execute(select(table)).all() for name, table in metadata.tables.items()}
    assert len(stored["devices"]) == 1
    assert player.client.cookies[PLAYER_COOKIE] not in repr(
        [list(map(tuple, rows)) for rows in stored.values()]
    )


@pytest.mark.parametrize("settings_changes", [{"base_path": "/puzzles"}])
def test_under_a_base_path_hsts_is_left_to_the_owner_of_the_host(client):
    headers = client.get("https://testserver/puzzles/").raise_for_status().headers

    assert "Secure" in headers["set-cookie"] and "strict-transport-security" not in headers
