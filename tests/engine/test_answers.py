import unicodedata

import pytest

from crumble.engine import audit
from crumble.engine.answers import Answer, unaccented
from crumble.engine.board import Board
from tests.helpers.words import vocabulary_of


@pytest.mark.parametrize(
    ("written", "tiles", "breaks"),
    [
        ("sea lion", "SEALION", (3,)),
        ("mother-in-law", "MOTHERINLAW", (6, 8)),
        ("can’t", "CANT", ()),
        ("can\N{MODIFIER LETTER APOSTROPHE}t", "CANT", ()),
        ("¿Qué tal?", "QUÉTAL", (3,)),
        ("años", "AÑOS", ()),
        ("Straße", "STRAßE", ()),
        ("STRAẞE", "STRAßE", ()),
        ("Łódź", "ŁÓDŹ", ()),
        ("σεισμός", "ΣΕΙΣΜΌΣ", ()),
        ("ёжик", "ЁЖИК", ()),
        ("ды\N{COMBINING ACUTE ACCENT}ня", "ДЫНЯ", ()),
    ],
)
def test_every_letter_is_a_tile_however_its_accent_was_typed(written, tiles, breaks):
    answer = Answer.typed(unicodedata.normalize("NFD", written))

    assert (answer.written, answer.tiles, answer.breaks, answer.fault) == (written, tiles, breaks, None)


def test_what_a_copy_from_a_document_brings_along_is_tidied_away():
    assert Answer.typed(" ﬁre\u00ad\u00a0 drill\u200b", "a\x00\n test") == Answer("fire drill", "a test")


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (Answer("ねこ"), "Latin, Greek or Cyrillic"),
        (Answer("猫"), "Latin, Greek or Cyrillic"),
        (Answer("שלום"), "Latin, Greek or Cyrillic"),
        (Answer("H2O"), "digit"),
        (Answer("I"), "too short to trace"),
        (Answer("misunderstandings"), "at most 16 letters"),
        (Answer("cat", "x" * 201), "the limit is 200"),
    ],
)
def test_an_answer_that_no_board_can_hold_says_why(answer, fault):
    assert fault in answer.fault


def test_tiles_lose_their_accents_one_for_one():
    assert unaccented("ŁÓDŹßØЙ") == "LODZßOЙ"


def test_an_offence_is_seen_through_accents_unless_it_is_an_answer():
    board = Board("Any", ("RÂPÉ", "ÖWLS"), ("RÂPÉ", "ÖWLS"))

    assert audit.offences(board, vocabulary_of([], offensive=["RAPE", "ROW"])) == {"ROW"}


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (("A.", "TO", ".N"), "an empty cell under a letter"),
        (("A", "TON"), "the longest row has 3"),
        (("ATON....",), "1 to 7 columns"),
        (("AT", "O1"), "only letters"),
    ],
)
def test_a_links_rows_are_a_settled_grid_that_fits_a_phone(rows, fault):
    assert fault in audit.faults(Board("Any", rows, ("AT", "ON")), by_link=True)[0]


def test_a_board_cut_to_a_list_is_fit_for_a_link_and_not_for_the_calendar():
    board = Board("Any", ("A..", "TON"), ("AT", "ON"))

    assert audit.faults(board, by_link=True) == []
    assert "The board has 2 rows; it needs 6." in audit.faults(board)
