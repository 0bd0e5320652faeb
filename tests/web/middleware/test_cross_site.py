import pytest

pytestmark = pytest.mark.only_on("sqlite")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://testserver.elsewhere.example"},
        {"Origin": "http://testserver:8001"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "https://blog.testserver"},
    ],
    ids=str,
)
def test_a_write_from_another_site_is_refused_and_sets_no_cookie(headers, player):
    assert player.game["turn"] == 0

    reply = player.client.post(f"{player.url}/hint", json={"turn": 0}, headers=headers)

    assert reply.status_code == 403
    assert "set-cookie" not in reply.headers
    assert player.game["turn"] == 0


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "http://testserver"},
        {"Origin": "https://testserver"},
        {"Origin": "https://crumble.example", "Sec-Fetch-Site": "same-origin"},
    ],
    ids=["plain client", "own page", "behind TLS", "behind a proxy that rewrites Host"],
)
def test_a_write_from_this_site_or_from_no_site_is_taken(headers, player):
    assert player.client.post(f"{player.url}/hint", json={"turn": 0}, headers=headers).status_code == 200


def test_a_link_from_another_site_opens_the_page(client):
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


def test_a_proxy_that_changes_host_is_logged_once_with_the_fix(player, caplog):
    def move(**headers):
        assert player.client.post(f"{player.url}/hint", json={"turn": 0}, headers=headers).status_code == 403

    move(origin="null")
    move(origin="https://elsewhere.example", **{"sec-fetch-site": "cross-site"})
    assert caplog.messages == []

    for _ in range(2):
        move(origin="http://crumble.example", host="127.0.0.1:8000")

    [message] = caplog.messages
    assert all(part in message for part in ("crumble.example", "127.0.0.1:8000", "proxy_set_header Host"))
