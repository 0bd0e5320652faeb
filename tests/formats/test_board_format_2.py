import json
import unicodedata
from dataclasses import replace

import pytest

from crumble.days.numbering import FIRST_DAY
from crumble.engine.answers import Answer
from crumble.errors import Refusal
from crumble.formats.board_file import read_board, write_board
from crumble.formats.board_values import board_from_values, board_to_values
from crumble.formats.theme_file import read_theme
from tests.helpers.class_boards import board_of, spanish
from tests.helpers.playing import NOISES

FILE = {"format": 2, "theme": "Ours", "rows": ["ö..", "lsí"], "words": ["Öl", "sí"], "decoys": []}


def read(**fields):
    return read_board(json.dumps(FILE | fields).encode(), FIRST_DAY)


@pytest.mark.parametrize(
    ("board", "version"),
    [
        (NOISES, 1),
        (NOISES.with_answers([Answer("RUM BLE")]), 2),
        (NOISES.with_answers([Answer("BOOM", "A cannon’s")]), 2),
        (spanish(), 2),
        (board_of("CAT, DOG"), 2),
        (board_of("Straße, σεισμός, ёжик"), 2),
    ],
)
def test_a_board_is_written_in_the_oldest_format_that_says_it_and_reads_back_whole(board, version):
    text = write_board(board)

    assert json.loads(text)["format"] == version
    assert read_board(text.encode(), FIRST_DAY).board == board
    assert read_board(unicodedata.normalize("NFD", text).encode(), FIRST_DAY).board.answers == board.answers
    assert board_from_values(json.loads(json.dumps(board_to_values(board)))) == board


def test_clues_are_keyed_by_the_words_in_any_case():
    file = read(clues={"öl": "oil"})

    assert list(file.board.answers.values()) == [Answer("Öl", "oil"), Answer("sí")]
    assert (file.board.rows, file.warnings) == (("Ö..", "LSÍ"), ())


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"clues": {"ol": "oil"}}, "not among the words: “ol”"),
        ({"clues": ["oil"]}, "must give text for each word"),
        ({"clues": {"Öl": "x" * 201}}, "the limit is 200"),
        ({"words": "Öl, sí"}, "must be a list"),
        ({"words": ["Ol", "sí"]}, "do not match the words"),
        ({"words": ["Öl", "ねこ"]}, "Latin, Greek or Cyrillic"),
        ({"rows": []}, "0 rows"),
        ({"date": "2027-01-14"}, "it needs 6"),
        ({"format": 1}, "it needs 6"),
    ],
)
def test_a_faulty_file_is_refused_with_the_reason(fields, fault):
    with pytest.raises(Refusal, match=fault):
        read(**fields)


def test_format_1_still_drops_accents_and_spaces():
    text = write_board(NOISES).replace("RUMBLE", "rúm ble")

    assert read_board(text.encode(), FIRST_DAY).board == replace(NOISES, annotated=())


def test_a_theme_keeps_its_words_as_written_and_frees_their_plain_parts():
    theme = read_theme(json.dumps({"theme": "Mixed", "words": ["sea lion", "café"]}).encode()).theme

    assert theme.words == ("SEA LION", "CAFÉ")
    assert {"LION", "CAFE"} <= theme.listed
