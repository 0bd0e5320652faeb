"""A request arrives without its cookies, and the browser then takes the cookies in the reply."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from unittest.mock import AsyncMock

import pytest

from crumble.errors import Unavailable
from crumble.formats.owner_choices import DEFAULTS
from crumble.services.tokens import new_token
from crumble.web.cookies import PLAYER_COOKIE
from crumble.web.middleware import owner_choices
from crumble.web.visitors import STRAYS_AT_ONCE
from tests.helpers.histories import day, enter_code, export, link, play, put_noises, stats
from tests.helpers.playing import TODAY, Player


@pytest.fixture
def copy_of(new_client):
    """A client with the cookies that another has now. Whatever it is sent, the other never sees."""
    return lambda client: new_client(cookies=client.cookies)


@pytest.fixture
def stray_hint(new_client):
    """Takes a hint with no cookie, and returns the reply."""
    return lambda offset: Player(new_client(), day(offset)).send("hint", turn=0).raise_for_status()


def take(client, *replies):
    for reply in replies:
        client.cookies.extract_cookies(reply)


def tokens_in(client):
    return [cookie.value for cookie in client.cookies.jar if cookie.name.startswith(PLAYER_COOKIE)]


def devices(client):
    return client.get("/api/progress").json()["devices"]


@pytest.mark.parametrize("url", ["/", "/api/today", "/api/games/2099-01-01"])
def test_a_request_without_cookies_does_not_orphan_a_history(player, new_client, url):
    player.finish()
    token = player.client.cookies[PLAYER_COOKIE]

    take(player.client, new_client().get(url))

    assert player.game["finished"]
    assert (tokens_in(player.client), devices(player.client)) == ([token, token], 1)


def test_what_was_played_under_several_strays_joins_the_history(site, client, stray_hint):
    put_noises(site, -1, -2)
    play(client)

    take(client, stray_hint(-1), stray_hint(-2), stray_hint(0))

    kept = export(client)
    assert [game["score"] for game in kept["games"]] == [None, None, 100]
    assert (len(kept["set_aside_games"]), kept["devices"], len(tokens_in(client))) == (1, 1, 2)


def test_a_stray_that_was_used_for_a_while_does_not_overwrite_the_older_token(site, client, new_client):
    put_noises(site, -1)
    play(client)
    stray = play(new_client(), -1).client

    client.cookies.update(stray.cookies)

    assert stats(client)["finished"] == 2


def test_the_cookie_of_an_earlier_release_is_kept_over_a_stray(site, client, stray_hint):
    put_noises(site, -1)
    token = new_token()
    as_released = {"Cookie": f"{PLAYER_COOKIE}={token}"}
    client.post(f"/api/games/{TODAY}/hint", json={"turn": 0}, headers=as_released)
    client.cookies = {PLAYER_COOKIE: token}

    take(client, stray_hint(-1))

    assert stats(client)["played"] == 2
    assert client.get("/api/stats", headers=as_released).json()["played"] == 2
    assert set(tokens_in(client)) == {token}


def test_a_program_that_sets_another_token_becomes_another_player(player):
    def become(token):
        player.client.cookies.set(PLAYER_COOKIE, token, domain="testserver.local")

    first = new_token()
    become(first)
    player.hint()

    become(new_token())
    assert player.game["hints"] == 0
    become(first)
    assert player.game["hints"] == 1


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_replies_may_arrive_in_any_order(site, client, new_client, stray_hint, order):
    put_noises(site, -1)
    strays, tabs = [stray_hint(0), stray_hint(-1)], [new_client() for _ in range(3)]
    take(tabs[0], *strays)
    take(tabs[1], *reversed(strays))
    take(tabs[2], strays[1])
    take(client, *strays)
    replies = [tab.get("/api/today") for tab in tabs]

    take(client, *(replies[number] for number in order))

    assert (stats(client)["played"], devices(client), len(tokens_in(client))) == (2, 1, 2)


def test_the_reply_that_joined_a_stray_may_be_lost(site, client, copy_of, stray_hint):
    put_noises(site, -1)
    play(client)
    take(client, stray_hint(-1))

    copy_of(client).get("/api/today")

    assert (stats(client)["played"], devices(client)) == (2, 1)


@pytest.mark.parametrize("has_played", [True, False])
def test_a_move_under_a_stray_is_kept_though_it_lands_after_the_joining(site, client, new_client, has_played):
    put_noises(site, -1)
    play(client, hints=has_played, finish=False)
    client.get("/")
    slow_tab = new_client()
    take(client, slow_tab.get("/"))
    client.get("/")

    Player(slow_tab, day(-1)).hint()

    assert stats(client)["played"] == 1 + has_played


def test_moves_and_joinings_that_race_are_all_kept(site, client, new_client, copy_of):
    play(client)
    for number in range(1, 5):
        put_noises(site, -number)
        slow_tab = new_client()
        take(client, slow_tab.get("/api/today"))

        with ThreadPoolExecutor(2) as pool:
            joinings = [pool.submit(stats, tab) for tab in (client, copy_of(client))]
            play(slow_tab, -number, hints=2, finish=False)

        assert all(joining.result() for joining in joinings)
        assert (Player(client, day(-number)).game["hints"], devices(client)) == (2, 1)


@pytest.mark.parametrize("kind", ["link", "recovery"])
def test_a_code_that_was_given_to_a_stray_leads_to_the_whole_history(client, new_client, kind):
    play(client)
    offered = new_client().post(f"/api/progress/{kind}-code")
    take(client, offered)
    client.get("/")

    assert enter_code(new_client(), offered.json()["code"]).json()["games"] == 1


@pytest.mark.parametrize(
    ("actor", "action", "body", "played"),
    [
        ("browser", "unlink", {"devices": "this"}, [0, 0, 1]),
        ("stray", "unlink", {"devices": "this"}, [0, 0, 1]),
        ("browser", "unlink", {"devices": "others"}, [1, 1, 0]),
        ("other", "unlink", {"devices": "others"}, [0, 0, 1]),
        ("other", "erase", {"confirm": "erase"}, [0, 0, 0]),
    ],
)
def test_a_stray_token_shares_its_browsers_fate(client, new_client, actor, action, body, played):
    clients = {"browser": client, "stray": new_client(), "other": new_client()}
    play(client)
    link(client, clients["other"])
    take(client, clients["stray"].get("/"))
    assert devices(client) == 2

    clients[actor].post(f"/api/progress/{action}", json=body).raise_for_status()

    assert [stats(each)["played"] for each in clients.values()] == played


def test_a_heap_of_strays_is_cleared_over_a_few_requests(client, new_client, stray_hint):
    client.get("/api/today")
    take(client, *(new_client().get("/api/today") for _ in range(STRAYS_AT_ONCE)), stray_hint(0))

    replies = [client.get("/api/stats") for _ in range(2)]

    assert (replies[-1].json()["played"], len(tokens_in(client))) == (1, 2)
    assert {reply.headers["cache-control"] for reply in replies} == {"private, no-store"}


def test_a_stray_keeps_its_cookie_while_the_database_is_away(site, client, stray_hint, monkeypatch):
    async def away(_job):
        raise Unavailable

    client.get("/")
    take(client, stray_hint(0))
    with monkeypatch.context() as patch:
        patch.setattr(site.database, "write", away)
        assert [client.get(url).status_code for url in ("/api/today", "/scoring")] == [503, 200]

    assert stats(client)["played"] == 1


def test_one_token_costs_no_query(site, player, monkeypatch):
    player.hint()

    with monkeypatch.context() as patch:
        patch.setattr(site, "database", None)
        patch.setattr(owner_choices, "current_choices", AsyncMock(return_value=DEFAULTS))  # any page's query
        assert player.client.get("/link").status_code == 200


def test_cookies_that_only_look_like_ours_are_ignored(client):
    odd = f"{PLAYER_COOKIE}_a b={new_token()}; {PLAYER_COOKIE}_1=short; {PLAYER_COOKIE}=é".encode()

    reply = client.get("/api/today", headers={"Cookie": odd})

    assert (reply.status_code, len(reply.headers.get_list("set-cookie"))) == (200, 1)
