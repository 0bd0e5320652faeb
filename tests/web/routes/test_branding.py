"""The owner's name, logo, colour and home link, wherever ours would show."""

import html
import json
import re
import subprocess
import sys
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from crumble.errors import Unavailable
from crumble.storage import owner_choices
from crumble.web.app import create_app
from tests.helpers.choices import choose, opened, picture_file
from tests.helpers.desk import Editor, put_admin
from tests.helpers.histories import play
from tests.helpers.playing import TODAY
from tests.helpers.shared_links import put_link

PAGES = [
    *("/", f"/play/{TODAY}", "/archive", "/stats", "/how-to-play", "/scoring", "/demo", "/progress", "/link"),
    *("/docs", "/nowhere", "/loose-ends", "/admin", "/admin/site", "/admin/calendar"),
]
MARKUP = '</textarea></title><i>"A&B\'s" {{7}}'


@pytest.fixture
def editor(site, client):
    put_admin(site)
    return Editor(client)


@pytest.fixture
def link(site, editor):
    return put_link(site, asks_names=True)


@pytest.fixture
def pages(site, link):
    """With those whose addresses hold a code."""
    at_desk = f"/admin/links/{link.id}"
    return [*PAGES, f"/play/{link.code}", at_desk, f"{at_desk}/poster", f"{at_desk}/results"]


def files_named_in(text):
    return set(re.findall(r'(/branding/[^"]+)"', text))


def test_no_page_of_a_renamed_site_shows_our_name_or_pictures(site, client, pages):
    play(client)
    choose(site, name="Tumble")
    choose(site, accent="#14407a")  # or the Site page holds the old name, for its Undo button

    for path in [*pages, "/manifest.webmanifest"]:
        text = client.get(path).text
        assert "Tumble" in text, path
        assert not re.search(r"Crumble|/images/(icon|card)", text), path
    assert re.search(r"hidden>Tumble No\. \d+ ·", client.get("/").text)
    assert client.get("/openapi.json").json()["info"]["title"] == "Tumble"


def test_a_poster_carries_the_name_and_logo(site, client, link):
    choose(site, name="Tumble", logo=picture_file())

    body = client.get(f"/admin/links/{link.id}/poster").text.partition("<main")[2]

    assert re.search(r'/mark\.png"[^>]*><bdi translate="no">Tumble<', body)


def test_a_site_without_encores_promises_no_board_each_day(site, client):
    paths, promise = ["/", "/how-to-play", "/manifest.webmanifest"], re.compile("daily|Every day")
    assert all(promise.search(client.get(path).text) for path in paths)

    choose(site, encores=False)

    assert not [path for path in paths if promise.search(client.get(path).text)]


def test_a_name_is_text_wherever_it_shows(site, client, pages):
    play(client)
    choose(site, name=MARKUP)

    for path in pages:
        text = client.get(path).text
        assert '<i>"A' not in text, path
        assert html.unescape(re.search("<title>(.*?)</title>", text)[1]).endswith(f" · {MARKUP}"), path
    card_title = re.search('og:title" content="(.*?)"', client.get("/archive").text)[1]
    assert html.unescape(card_title) == f"Archive · {MARKUP}"
    assert client.get("/manifest.webmanifest").json()["name"] == MARKUP


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("Crumble", 'filename="crumble-'),
        ('St Anne’s "Daily"; ../x', 'filename="st-annes-daily-x-'),
        ("Ébène", "filename*=utf-8''%C3%A9b%C3%A8ne-"),
        ("!?", 'filename="puzzle-'),
    ],
)
def test_downloads_are_named_after_the_site(site, client, link, name, start):
    choose(site, name=name)
    client.get("/progress")  # An export needs a cookie.

    month = f"/admin/calendar/{TODAY:%Y-%m}/download"
    results = f"/admin/links/{link.id}/results.csv"
    for path in ("/api/progress/export", "/admin/figures.csv", "/admin/readers.csv", month, results):
        assert client.get(path).headers["content-disposition"].startswith(f"attachment; {start}"), path


@pytest.mark.parametrize("settings_changes", [{}, {"base_path": "/puzzles"}])
def test_every_picture_and_colour_that_is_named_is_served_and_cached_for_good(site, client, settings):
    choose(site, accent="#14407a", logo=picture_file())
    base = settings.base_path
    text = client.get("/").text + client.get("/manifest.webmanifest").text

    paths = files_named_in(text)

    assert len(paths) == 8
    assert text.count("/branding/") == text.count(f"{base}/branding/")
    for path in paths:
        reply = client.get(path).raise_for_status()
        assert "immutable" in reply.headers["cache-control"]
        assert "--jam: #14407a" in reply.text if path.endswith(".css") else opened(reply.content).width >= 64


def test_the_card_of_a_link_shared_long_ago_is_still_found_after_any_change(site, client):
    choose(site, name="Tumble")
    [card] = [path for path in files_named_in(client.get("/").text) if "card" in path]
    old = client.get(card).content

    choose(site, name="Jumble")
    reply = client.get(card)
    assert reply.headers["cache-control"] == "no-cache"
    assert opened(reply.content).size == (1200, 630)
    assert reply.content != old

    choose(site, name="Crumble")
    assert client.get(card).url.path.endswith("/images/card.png")


def test_the_service_worker_keeps_all_that_the_offline_page_needs_and_changes_with_it(site, client):
    before = client.get("/service-worker.js").text
    choose(site, accent="#14407a")

    script = client.get("/service-worker.js").text

    kept = json.loads(re.match("const OFFLINE = (.*);", script)[1])
    fonts = {path for path in kept["files"] if path.endswith(".woff2")}  # which the style sheet names
    assert set(re.findall(r'(?:href|src)="(.*?)"', kept["page"])) == set(kept["files"]) - fonts
    assert kept["version"] not in before


def test_the_menu_leads_back_to_the_owners_home_page(site, client):
    assert "Back to" not in client.get("/stats").text
    choose(site, home_link="https://www.example.org/?a=1&b=2")

    link = 'example.org/?a=1&amp;b=2" target="_top">Back to <span translate="no">example.org<'
    assert link in client.get("/stats").text


def test_a_site_that_undoes_its_choices_has_the_pages_that_it_began_with(site, client):
    paths = ["/how-to-play", "/manifest.webmanifest", "/service-worker.js"]
    before = [client.get(path).text for path in paths]

    choose(site, name="Tumble", accent="#14407a", logo=picture_file())
    choose(site, name="Crumble", accent="", logo=b"")

    assert [client.get(path).text for path in paths] == before
    assert not files_named_in("".join(before))


def test_a_change_reaches_another_worker_on_its_next_page(site, settings, clock):
    other = create_app(settings, clock)
    with closing(other.state.site):
        assert "· Crumble" in TestClient(other).get("/scoring").text
        choose(site, name="Tumble")
        assert "· Tumble" in TestClient(other).get("/scoring").text


def test_a_page_keeps_the_name_while_the_database_is_down(site, client, monkeypatch):
    choose(site, name="Tumble")
    client.get("/scoring")

    async def down(_query):
        raise Unavailable("down")

    monkeypatch.setattr(site.database, "peek", down)
    assert "· Tumble" in client.get("/scoring").raise_for_status().text


def test_a_move_does_not_read_the_choices(site, client, player, monkeypatch):
    choose(site, name="Tumble")
    player.hint()
    reads = []
    monkeypatch.setattr(owner_choices, "read", lambda db: reads.append(db) or owner_choices.DEFAULTS)

    player.hint()
    player.trace("BOWL")
    assert not reads
    client.get("/scoring")
    assert len(reads) == 1


def test_a_worker_does_not_load_pillow():
    check = "import sys, crumble.cli, crumble.web.app; sys.exit('PIL' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
