import re
from dataclasses import replace

from sqlalchemy import func, select

from crumble.archive.shipped import shipped_board, shipped_days
from crumble.engine import audit
from crumble.lexicon import vocabulary
from crumble.services.demo import demo_board, demo_scenes
from crumble.storage.schema.play import players
from crumble.web.assets import asset_url
from tests.helpers.playing import NOISES, put_board, wait_for


def test_the_page_arrives_with_its_board_drawn(player):
    rows = player.trace("SPLASH")["game"]["rows"]

    tiles = re.findall(r'<span class="biscuit"[^>]*>(\w?)</span>', player.client.get("/").text)

    assert "".join(letter or "." for letter in tiles) == "".join(rows)


def test_a_theme_stays_text(site, client):
    put_board(site, replace(NOISES, theme='</script><b onclick="x">{{ 7*7 }}'))

    page = client.get("/").text

    assert "<b onclick" not in page
    assert "&lt;/script&gt;" in page


def test_the_demo_is_offered_only_until_a_first_move(player):
    assert "New here?" in player.client.get("/").text

    player.hint()

    assert "New here?" not in player.client.get("/play/2026-03-01").text


def test_static_files_are_cached_for_good_only_under_this_releases_address(client):
    addresses = [asset_url("js/site.js"), "/static/0123456789/js/site.js", "/static/js/site.js"]

    replies = [client.get(url).raise_for_status() for url in addresses]

    assert addresses[0] in client.get("/").text
    assert ["immutable" in reply.headers["Cache-Control"] for reply in replies] == [True, False, False]
    assert not any("Set-Cookie" in reply.headers for reply in replies)


def test_the_demos_board_is_sound_and_is_no_days_board():
    assert audit.faults(demo_board()) + audit.warnings(demo_board(), vocabulary()) == []
    assert demo_board().theme not in {shipped_board(day).theme for day in shipped_days()}


def test_the_demo_shows_what_its_captions_say_and_stores_nothing(site, client):
    history, verdicts = [], []
    for scene in demo_scenes():
        if scene.plays:
            reply = client.post("/api/demo", json={"history": history, "path": scene.path}).json()
            history.append(scene.path)
            verdicts.append(reply["verdict"])

    assert verdicts == ["cleared", "decoy", "not_yet", "cleared", "cleared", "hint", *["cleared"] * 3]
    assert (reply["game"]["finished"], reply["game"]["score"]) == (True, 70)
    assert client.post("/api/demo", json={"history": history, "path": None}).status_code == 409
    assert wait_for(site.database.read(lambda db: db.scalar(select(func.count()).select_from(players)))) == 0
