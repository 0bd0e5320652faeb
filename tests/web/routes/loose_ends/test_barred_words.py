"""A game that was stored before one of its words was barred."""

from collections import Counter

import pytest

from crumble import lexicon
from crumble.loose_ends.explainer import Explainer
from crumble.loose_ends.tiles import TILE_SET, Deal
from crumble.services.loose_ends import seating, threads
from tests.helpers.loose_ends_tables import HERE, set_table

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
def test_it_opens_whole_and_finishes_with_only_allowed_words(client, monkeypatch, tiles):
    guest = store_slumdog(client, monkeypatch, tiles)

    assert words_in(guest.table["history"]) == {"SLUMDOG"}
    assert client.get(guest.page_url).is_success

    table = guest.finish()

    assert table["winners"]
    assert words_in(table["history"][:tiles]) == {"SLUMDOG"}
    assert set() < words_in(table["history"][tiles:]) <= set(lexicon.crossword_words())
    assert all(ending["words"] and ending["letters"] for ending in table["endings"].values())
    assert client.get("/api/progress/export").is_success


def test_the_word_cannot_be_typed_again_and_the_refusal_does_not_repeat_it(client, monkeypatch):
    guest = store_slumdog(client, monkeypatch, 2)

    refused = guest.place("U", [8, 7], across="slumdog")

    assert refused.status_code == 422
    assert "not in our list" in refused.text
    assert "SLUMDOG" not in refused.text.upper()


def test_the_word_no_longer_stands_for_its_line(client, monkeypatch):
    guest = store_slumdog(client, monkeypatch, 2)

    refused = guest.place("U", [8, 7], across="")

    assert refused.status_code == 422
    assert "still needs a word for UMD" in refused.text
