"""The Atom feed."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from crumble.services.feed import BOARDS_IN_FEED
from tests.helpers.choices import choose
from tests.helpers.histories import day
from tests.helpers.playing import NOISES, TODAY, put_board

ATOM = {"": "http://www.w3.org/2005/Atom"}


def entries(client):
    reply = client.get("/feed.xml").raise_for_status()
    assert reply.headers["content-type"].startswith("application/atom+xml")
    return ElementTree.fromstring(reply.content).findall("entry", ATOM)


@pytest.mark.parametrize("settings_changes", [{}, {"base_path": "/puzzles"}])
def test_it_has_the_latest_boards_that_are_out_as_they_were_written(site, client):
    put_board(site, replace(NOISES, theme="<b>Bangs</b> & “pops”\uffff", byline="Zoë & Sam"))

    found = entries(client)

    assert len(found) == BOARDS_IN_FEED
    assert found[0].findtext("title", namespaces=ATOM) == "No. 73: <b>Bangs</b> & “pops”"
    assert found[0].findtext("author/name", namespaces=ATOM) == "Zoë & Sam"
    assert found[0].findtext("updated", namespaces=ATOM) == "2026-03-14T00:00:00+00:00"
    assert (
        found[0].find("link", ATOM).get("href") == f"http://testserver{site.settings.base_path}/play/{TODAY}"
    )
    assert f'href="{site.settings.base_path}/feed.xml"' in client.get("/").text


def test_it_spoils_nothing(site, client, clock):
    choose(site, first_day=TODAY)
    put_board(site, replace(NOISES, note="All heard in one lesson."))
    clock.advance(hours=14)  # tomorrow is out further east

    reply = client.get("/feed.xml", headers={"Time-Zone": "Pacific/Kiritimati"})

    secrets = ["lesson", str(day(1)), *NOISES.words, *NOISES.decoys, *NOISES.rows]
    assert [secret for secret in secrets if secret in reply.text] == []
    assert "set-cookie" not in reply.headers


def test_a_reader_is_sent_it_again_only_once_it_has_changed(client, clock):
    held = {"If-None-Match": client.get("/feed.xml").headers["etag"]}
    assert client.get("/feed.xml", headers=held).status_code == 304

    clock.advance(days=1)
    assert client.get("/feed.xml", headers=held).status_code == 200


def test_a_site_with_no_board_out_has_an_empty_one(site, client):
    choose(site, first_day=day(9))

    assert entries(client) == []
