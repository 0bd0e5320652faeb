"""A game that was stored before one of its words was barred."""

from collections import Counter

import pytest

from crumble import lexicon
from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.rules.tiles import TILE_SET, Deal
from crumble.loose_ends.services import seating, threads
from tests.helpers.loose_ends_tables import HERE, set_table
from tests.helpers.table_contents import contents

RACKS = "MULS" + "DOGE"
COLUMNS = {"M": 8, "D": 9, "U": 7, "O": 10, "L": 6, "G": 11, "S": 5}


def store_slumdog(client, monkeypatch, tiles):
    """A table whose first moves each imagined SLUMDOG along the middle row."""
    bags = RACKS + "".join((TILE_SET - Counter(RACKS)).elements())
    monkeypatch.setattr(seating, "new_deal", lambda seats, rng: Deal(seats, bags[:30], bags[30:]))
    with monkeypatch.context() as earlier:
        earlier.setattr(threads, "_explainer", lambda: Explainer(["SLUMDOG"], []))
        guest = set_table(client, HERE, HERE, explain_yourself=True)
        for letter, column in list(COLUMNS.items())[:tiles]:
            across = "" if letter == "M" else "slumdog"
            guest.place(letter, [8, column], across=across).raise_for_status()
    return guest


def words_in(turns):
    return {word["text"] for turn in turns if turn["placed"] for word in turn["placed"]["words"]}


@pytest.mark.parametrize("tiles", [2, 7], ids=["imagined", "spelt out in tiles"])
def test_it_opens_with_every_tile_and_finishes_with_only_allowed_words(client, monkeypatch, tiles):
    guest = store_slumdog(client, monkeypatch, tiles)

    assert [turn["placed"]["letter"] for turn in guest.table["history"]] == list(COLUMNS)[:tiles]

    table = guest.finish()

    assert table["winners"]
    assert set() < words_in(table["history"]) <= set(lexicon.crossword_words())
    assert all(ending["words"] and ending["letters"] for ending in table["endings"].values())


def test_the_word_is_shown_nowhere_though_it_stays_stored(client, monkeypatch, database_url):
    guest = store_slumdog(client, monkeypatch, 2)

    shown = [
        client.get(url).raise_for_status() for url in (guest.url, guest.page_url, "/api/progress/export")
    ]
    shown.append(guest.send("pass", turn=0))

    assert [reply.url for reply in shown if "SLUMDOG" in reply.text] == []
    assert "SLUMDOG" in str(contents(database_url)["loose_ends_moves"])


def test_the_closing_views_of_a_finished_game_leave_out_a_word_that_is_barred_later(client, monkeypatch):
    guest = set_table(client, HERE, HERE)
    before = guest.finish()
    barred, *others = [word["text"] for word in before["endings"]["across"]["words"]]
    explainer = Explainer(set(lexicon.crossword_words()) - {barred}, [])
    monkeypatch.setattr(threads, "_explainer", lambda: explainer)

    after = guest.table

    assert [word["text"] for word in after["endings"]["across"]["words"]] == others
    assert len(after["endings"]["across"]["letters"]) < len(before["endings"]["across"]["letters"])
    assert (after["rows"], after["seats"]) == (before["rows"], before["seats"])


def test_the_word_cannot_be_typed_again_and_the_refusal_does_not_repeat_it(client, monkeypatch):
    guest = store_slumdog(client, monkeypatch, 2)

    refused = guest.place("U", [8, 7], across="slumdog")

    assert refused.status_code == 422
    assert "not in our list" in refused.text
    assert "SLUMDOG" not in refused.text.upper()


def test_the_word_no_longer_stands_for_its_line(client, monkeypatch):
    guest = store_slumdog(client, monkeypatch, 2)

    needed = client.get(f"{guest.url}?ready_for=2").json()["words_needed"]
    refused = guest.place("U", [8, 7], across="")

    assert [each["run"]["text"] for each in needed if (each["letter"], each["square"]) == ("U", [8, 7])] == [
        "UMD"
    ]
    assert refused.status_code == 422
    assert "still needs a word for UMD" in refused.text
