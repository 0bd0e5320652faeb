"""From a teacher's invitation to the results, on a real server behind nginx, which is killed mid-lesson."""

import csv
import io
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from crumble.storage import shared_links
from tests.helpers.browser.desk_pages import fill_in, press
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.desk import PASSWORD, put_admin, read
from tests.helpers.nginx import BASE_PATH, nginx_before
from tests.helpers.playing import solution
from tests.helpers.servers import free_port, serve_as_process

PUPILS = [f"Pupil {number:02}" for number in range(30)]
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
    press(teacher, "Plan the boards")
    press(teacher, "Make 2 boards")
    teacher.get_by_role("link", name="Share by link").click(timeout=120_000)
    teacher.get_by_label("Ask for names").check()
    press(teacher, "Make the link")
    expect(teacher.get_by_alt_text("A QR code of the link")).to_be_visible()
    return teacher.get_by_label("The link").input_value()


def trace_together(games, path):
    for game in games:
        game.drag(path)


def wait_for_words(games, count):
    for game in games:
        expect(game.page.locator(".slot[data-state=found]")).to_have_count(count, timeout=60_000)
        game.settle()


@pytest.mark.only_on("sqlite", "postgresql")
def test_thirty_pupils_at_one_address_play_through_a_restart(site, server, start_server, address, new_page):
    teacher = new_page()
    url = share_the_spellings(teacher, invite_a_teacher(new_page(), address))
    code = re.fullmatch(rf"{address}/play/(\w+)", url)[1]
    press(teacher, "Results", "link")
    first, _ = read(site, lambda db: shared_links.boards_of(db, shared_links.of_board(db, code).id))
    paths = [path for _, path in solution(first.board)]

    pages = [new_page(viewport={"width": 390, "height": 700}) for _ in PUPILS]
    for page, name in zip(pages, PUPILS, strict=True):
        page.goto(url)
        page.get_by_label("Your first name or nickname").fill(name)
        press(page, "Play")
    games = [PlayPage(page, None) for page in pages]
    wait_for_words(games, 0)
    trace_together(games, paths[0])
    wait_for_words(games, 1)

    server[1].kill()
    server[1].wait()
    trace_together(games, paths[1])
    start_server()
    wait_for_words(games, 2)

    games[0].take_hint()
    for found, path in enumerate(paths[2:-1], 3):
        trace_together(games, path)
        wait_for_words(games, found)
    trace_together(games, paths[-1])
    for page, name in zip(pages, PUPILS, strict=True):
        expect(page.get_by_role("link", name="Next board")).to_be_visible()
        assert set(re.findall(r"Pupil \d+", page.content())) == {name}

    # The teacher's page has been open throughout, and is never reloaded.
    # Each score shows twice: for the first board, and as the total.
    expect(teacher.get_by_role("cell", name="100", exact=True)).to_have_count(2 * 29)
    with teacher.expect_download() as download:
        press(teacher, "Download CSV", "link")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert {row["name"]: row["board 1"] for row in rows} == dict.fromkeys(PUPILS, "100") | {PUPILS[0]: "85"}
