"""The note and the twists, which come first in a result and nowhere before it."""

import re
from dataclasses import replace

import pytest

from crumble.engine.answers import Answer
from tests.helpers.desk import words_on
from tests.helpers.playing import NOISES, TODAY, put_board, solution
from tests.helpers.shared_links import put_drafts

NOTE = "Each has a skin rash, or worse."
FIRST = solution()[0][0]
TWISTS = [Answer("CRASH", twist="C[RASH]"), Answer(FIRST, twist="<i>sonic</i> [bang]")]


@pytest.fixture(autouse=True)
def twisted(site):
    put_board(site, replace(NOISES, note=NOTE).with_answers(TWISTS))


def shown_by(client, paths):
    return [path for path in paths if any(x in client.get(path).text for x in (NOTE, "sonic", "RASH]"))]


def test_nothing_gives_them_away_before_the_end(client, player):
    player.trace(FIRST)
    pages = ["/", f"/play/{TODAY}", "/archive", "/stats"]
    replies = [player.url, f"{player.url}/result", "/api/archive", "/api/progress/export"]

    assert shown_by(client, pages + replies) == []


def test_the_ending_has_the_note_then_the_answers_then_the_score(client, player):
    player.finish()
    page = client.get("/")

    assert page.text.index(NOTE) < page.text.index("C<mark>RASH</mark>") < page.text.index("final-score")
    assert f"{FIRST} · <i>sonic</i> bang" in " ".join(words_on(page).split())
    assert client.get(f"{player.url}/result").json()["twists"]["CRASH"] == "C[RASH]"


def test_a_finisher_does_not_pass_them_on(client, new_client, player):
    player.finish()
    page = client.get(f"/play/{TODAY}").text
    card = "".join(re.findall("<meta .*?>", page))
    shared = page.partition("share-text")[2].partition("</textarea>")[0]

    assert NOISES.theme in card and "/100" in shared
    assert NOTE not in card + shared and "RASH" not in card + shared
    assert shown_by(client, ["/archive"]) + shown_by(new_client(), ["/", f"/play/{TODAY}"]) == []


def test_whoever_rules_on_a_decoy_is_shown_them(site, editor, client, player):
    [draft] = put_drafts(site, replace(NOISES, note=NOTE).with_answers(TWISTS))
    player.trace("BOWL")
    player.send("appeals", word="BOWL").raise_for_status()

    for path in f"/days/{TODAY}", f"/drafts/{draft}":
        assert all(text in editor.get(path).text for text in (NOTE, "C<mark>RASH</mark>"))
    assert all(NOTE in editor.get(path).text for path in ("/appeals", f"/drafts/{draft}/play"))
