"""From a teacher's invitation to the results, on a real server behind nginx, which is killed mid-lesson."""

import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from string import ascii_uppercase

import httpx
import pytest
from playwright.sync_api import expect

from crumble.sharing.storage import links
from tests.helpers.browser.desk_pages import fill_in, press
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.desk import PASSWORD, put_admin, read
from tests.helpers.nginx import BASE_PATH, nginx_before
from tests.helpers.playing import Player, solution
from tests.helpers.servers import free_port, serve_as_process, wait_until

PUPILS = [f"Pupil {table}{seat}" for table in ascii_uppercase[:6] for seat in ascii_uppercase[:5]]
IN_BROWSERS = 4
"""A page takes over 100 MB, so the other pupils send what a page would, each from a thread."""
WORDS = "knight wrist thumb gnome castle island lamb answer knife whistle sword column"
SPELLINGS = "\n".join(
    ["Silent letters", *(f"{place}. {word}" for place, word in enumerate(WORDS.split(), 1))]
)


@pytest.fixture
def start_server(database_url):
    """Each call starts `crumble serve` on the same port, and gives its address and process."""
    port = free_port()
    settings = {"CRUMBLE_BASE_PATH": BASE_PATH, "CRUMBLE_TRUSTED_PROXIES": "127.0.0.1"}
    with ExitStack() as servers:
        yield lambda: servers.enter_context(serve_as_process(database_url, port=port, **settings))


@pytest.fixture
def server(site, start_server):
    put_admin(site)
    return start_server()


@pytest.fixture
def address(server):
    with nginx_before({BASE_PATH: server[0]}) as origin:
        yield origin + BASE_PATH


def invite_a_teacher(admin, address):
    admin.goto(f"{address}/admin/people")
    fill_in(admin, name="Editor", password=PASSWORD)
    press(admin, "Sign in")
    admin.get_by_text("Invite a maker").click()
    fill_in(admin, invitee="Teacher")
    press(admin, "Make the link")
    return admin.get_by_label("The invitation’s link").input_value()


def share_the_spellings(teacher, invitation):
    teacher.goto(invitation)
    fill_in(teacher, password=PASSWORD)
    press(teacher, "Accept")
    press(teacher, "Paste a list", "link")
    fill_in(teacher, words=SPELLINGS)
    press(teacher, "Check the list")
    press(teacher, "Make the boards")
    teacher.get_by_role("link", name="Share by link").click(timeout=120_000)
    teacher.get_by_label("Ask for names").check()
    press(teacher, "Make the link")
    return teacher.get_by_label("The link").input_value()


def open_in_a_browser(page, url, name):
    page.goto(url)
    page.get_by_label("Your first name or nickname").fill(name)
    press(page, "Play")
    return PlayPage(page, None)


class PupilWithNoPage(Player):
    def __init__(self, client, code, name):
        super().__init__(client, code)
        client.post(f"/api/shared/{code}/name", json={"name": name}).raise_for_status()
        self.turn = self.game["turn"]

    def keep_sending(self, path):
        def is_heard():
            reply = self.send("trace", turn=self.turn, path=path)
            if not reply.is_server_error:
                self.turn = reply.raise_for_status().json()["game"]["turn"]
            return reply.is_success

        wait_until(is_heard, "a move to be heard")


class Classroom:
    def __init__(self, games, others, threads):
        self.games, self.others, self.threads = games, others, threads
        self.sending = []

    def trace(self, path):
        self.sending = [self.threads.submit(pupil.keep_sending, path) for pupil in self.others]
        for game in self.games:
            game.drag(path)

    def wait_for_words(self, count):
        for game in self.games:
            expect(game.page.locator(".slot[data-state=found]")).to_have_count(count, timeout=60_000)
        for sent in self.sending:
            sent.result()

    def settle(self):
        for game in self.games:
            game.settle()


@pytest.fixture
def seat_the_class(address, new_page):
    with ExitStack() as stack:

        def seat(url, code):
            pages = [new_page(viewport={"width": 390, "height": 700}) for _ in range(IN_BROWSERS)]
            games = [open_in_a_browser(page, url, name) for page, name in zip(pages, PUPILS, strict=False)]
            others = [
                PupilWithNoPage(stack.enter_context(httpx.Client(base_url=address, timeout=60)), code, name)
                for name in PUPILS[IN_BROWSERS:]
            ]
            return Classroom(games, others, stack.enter_context(ThreadPoolExecutor(len(others))))

        yield seat


@pytest.mark.only_on("sqlite", "postgresql")
def test_thirty_pupils_at_one_address_play_through_a_restart(
    site, server, start_server, address, new_page, seat_the_class
):
    teacher = new_page()
    url = share_the_spellings(teacher, invite_a_teacher(new_page(), address))
    code = re.fullmatch(rf"{address}/play/(\w+)", url)[1]
    press(teacher, "Results", "link")
    first, _ = read(site, lambda db: links.boards_of(db, links.of_board(db, code).id))
    paths = [path for _, path in solution(first.board)]

    room = seat_the_class(url, code)
    room.settle()
    room.trace(paths[0])
    room.wait_for_words(1)
    room.settle()

    server[1].kill()
    server[1].wait()
    room.trace(paths[1])
    start_server()
    room.wait_for_words(2)
    room.settle()

    room.games[0].take_hint()
    for found, path in enumerate(paths[2:-1], 3):
        room.trace(path)
        room.wait_for_words(found)
        room.settle()
    room.trace(paths[-1])
    for game, name in zip(room.games, PUPILS, strict=False):
        expect(game.page.get_by_role("link", name="Next board")).to_be_visible()
        assert set(re.findall(r"Pupil [A-Z]+", game.page.content())) == {name}

    # The teacher's page has been open throughout, and is never reloaded.
    # Each score shows twice: for the first board, and as the total.
    expect(teacher.get_by_role("cell", name="100", exact=True)).to_have_count(2 * 29)
    with teacher.expect_download() as download:
        press(teacher, "Download CSV", "link")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert {row["name"]: row["board 1"] for row in rows} == dict.fromkeys(PUPILS, "100") | {PUPILS[0]: "85"}
