"""Two real processes on one PostgreSQL. Each client's requests go to one and the other in turn."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from itertools import cycle
from urllib.parse import urlsplit

import httpx
import pytest

from crumble.services.desk.sign_ins import TRIES
from crumble.services.pairing import WRONG_GUESSES_PER_DEVICE
from tests.helpers.desk import BIRDS, PASSWORD, Editor, drafts_titled, put_admin, words_on
from tests.helpers.playing import NOISES, Player, put_board
from tests.helpers.servers import serve_as_process, wait_until

pytestmark = pytest.mark.only_on("postgresql")


class TakingTurns(httpx.HTTPTransport):
    def __init__(self, ports):
        super().__init__()
        self._ports = cycle(ports)

    def handle_request(self, request):
        url = request.url.copy_with(port=next(self._ports))
        return super().handle_request(
            httpx.Request(request.method, url, headers=request.headers, stream=request.stream)
        )


@pytest.fixture
def ports(site, database_url):
    put_admin(site)
    with ExitStack() as running, ThreadPoolExecutor(2) as pool:
        servers = pool.map(lambda _: running.enter_context(serve_as_process(database_url)), range(2))
        yield [urlsplit(address).port for address, _ in list(servers)]


@pytest.fixture
def new_client(ports):
    """By default a client that uses both servers; given 0 or 1, that server alone."""
    with ExitStack() as clients:

        def make(only=None, cookies=None):
            transport = TakingTurns(ports if only is None else [ports[only]])
            options = {
                "base_url": "http://127.0.0.1",
                "follow_redirects": True,
                "timeout": 30,
                "cookies": cookies,
            }
            return clients.enter_context(httpx.Client(transport=transport, **options))

        yield make


@pytest.fixture
def on_each(new_client):
    """A client's cookies, on the first server alone and on the second alone."""
    return lambda client: [new_client(only, client.cookies) for only in (0, 1)]


def test_a_game_is_played_through_both_in_turn(player, on_each):
    assert player.trace("BOWL")["verdict"] == "decoy"
    assert player.send("hint", turn=0).status_code == 409
    assert player.trace("BOWL")["verdict"] == "known_decoy"

    finished = player.finish()

    assert finished["score"] == 85
    assert [Player(client).game for client in on_each(player.client)] == [finished, finished]


def test_copies_of_one_move_sent_to_both_at_once_charge_once(player):
    assert player.game["turn"] == 0

    for turn in range(3):
        with ThreadPoolExecutor(20) as pool:
            replies = pool.map(lambda turn: player.send("hint", turn=turn), [turn] * 20)
        assert sorted(reply.status_code for reply in replies) == [200] + [409] * 19

    assert player.game["mistakes"] == 3


def test_a_sign_in_begins_and_ends_on_both(new_client, on_each):
    editor = Editor(new_client(0))
    first, second = on_each(editor.client)
    assert second.get("/admin/log").url.path == "/admin/log"

    second.post("/admin/sign-out", data={"csrf": editor.csrf})

    assert first.get("/admin/log").url.path == "/admin/sign-in"


def test_a_link_code_from_one_works_on_the_other_and_only_once(new_client):
    phone, laptop = Player(new_client(0)), Player(new_client(1))
    phone.hint()
    code = phone.client.post("/api/progress/link-code").json()["code"]

    laptop.client.post("/api/progress/link", json={"code": code}).raise_for_status()

    assert laptop.game["score"] == 85
    assert new_client(0).post("/api/progress/link", json={"code": code}).status_code == 422


def test_wrong_guesses_on_both_count_together(client):
    def sign_in(password):
        return client.post("/admin/sign-in", data={"name": "Editor", "password": password}).status_code

    def link():
        return client.post("/api/progress/link", json={"code": "XMT SRN QGS"}).status_code

    assert [link() for _ in range(WRONG_GUESSES_PER_DEVICE + 2)] == [422] * WRONG_GUESSES_PER_DEVICE + [
        429
    ] * 2
    assert [sign_in("not the password") for _ in range(TRIES)] == [422] * TRIES
    assert [sign_in(PASSWORD), sign_in(PASSWORD)] == [429, 429]


def test_boards_ordered_on_one_are_followed_and_chosen_on_the_other(new_client, site):
    editor = Editor(new_client(0))
    making = editor.post("/make", theme="Birds", words=BIRDS, difficulty="fair", day="").url.path

    editor.client = new_client(1, editor.client.cookies)
    wait_until(lambda: re.search(r"/choose/3\b", editor.client.get(making).text), "the boards")
    chosen = editor.post(f"{making.removeprefix('/admin')}/choose/3")

    assert "Birds" in words_on(chosen)
    assert len(drafts_titled(site, "Birds")) == 1


def test_neither_serves_a_board_that_has_been_replaced(client, on_each, site):
    players = [Player(each) for each in on_each(client)]
    [old_id] = {player.game["board_id"] for player in players}

    put_board(site, replace(NOISES.mirrored(), theme="Listen"))

    assert [player.send("hint", turn=0, board_id=old_id).status_code for player in players] == [409, 409]
    assert [player.game["theme"] for player in players] == ["Listen", "Listen"]


def test_an_appeal_upheld_on_one_is_refunded_and_free_on_the_other(new_client):
    charged = Player(new_client(1))
    charged.trace("BOWL")
    assert charged.finish()["score"] == 85
    charged.client.post(f"{charged.url}/appeals", json={"word": "BOWL"}).raise_for_status()

    Editor(new_client(0)).uphold("BOWL").raise_for_status()

    assert charged.game["score"] == charged.client.get("/api/stats").json()["average"] == 100
    assert Player(new_client(1)).trace("BOWL")["verdict"] == "fits_theme"
