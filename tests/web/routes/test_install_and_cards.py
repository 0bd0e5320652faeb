import html
import re
import struct

import pytest

from tests.helpers.choices import choose
from tests.helpers.histories import day, put_themes
from tests.helpers.playing import NOISES, TODAY


def png_size(reply):
    assert reply.headers["content-type"] == "image/png"
    return "{}x{}".format(*struct.unpack(">II", reply.content[16:24]))


def card(client, path):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"<]*)">', client.get(path).text)
    return {name: html.unescape(content) for name, content in tags}


def test_the_manifests_icons_are_the_sizes_it_claims(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]

    assert [png_size(client.get(icon["src"])) for icon in icons] == [icon["sizes"] for icon in icons]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}


def test_what_the_service_worker_keeps_is_the_same_for_everyone(player, new_client):
    player.finish()
    stranger = new_client()

    for path in ("/manifest.webmanifest", "/service-worker.js"):
        assert stranger.get(path).raise_for_status().text == player.client.get(path).text
    assert not stranger.cookies


def test_a_days_card_has_its_number_and_theme_and_no_answer(player):
    player.finish()

    tags = card(player.client, f"/play/{TODAY}")

    assert tags["title"] == "Crumble No. 73: What was that noise?"
    assert not any(word in str(tags).upper().replace("CRUMBLE", "") for word in NOISES.words)


def test_a_theme_stays_text_in_a_card(site, client):
    put_themes(site, {-1: 'Fish & "chips" <b>'})

    assert card(client, f"/play/{day(-1)}")["title"] == 'Crumble No. 72: Fish & "chips" <b>'


def test_a_future_days_card_has_no_theme(site, client):
    put_themes(site, {1: "Zyzzyva"})

    assert "Zyzzyva" not in card(client, f"/play/{day(1)}")["title"]


@pytest.mark.parametrize(
    ("path", "title"), [("/", "Crumble: a daily word puzzle"), ("/archive", "Archive · Crumble")]
)
def test_other_pages_have_a_card_with_a_full_address_for_its_picture(new_client, path, title):
    client = new_client(base_url="https://crumble.example")

    tags = card(client, path)

    assert tags["title"] == title
    assert tags["image"].startswith("https://crumble.example/static/")
    assert png_size(client.get(tags["image"])) == f"{tags['image:width']}x{tags['image:height']}"


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
@pytest.mark.parametrize("path", ["/manifest.webmanifest", "/service-worker.js"])
def test_what_every_visit_checks_is_sent_again_only_if_it_has_changed(site, client, path, encoding):
    client.headers["Accept-Encoding"] = encoding
    first, second = client.get(path), client.get(path)
    kept = {"If-None-Match": first.headers["etag"]}

    assert first.headers == second.headers
    assert client.get(path, headers=kept).status_code == 304
    choose(site, name="Tumble")
    assert "Tumble" in client.get(path, headers=kept).text
