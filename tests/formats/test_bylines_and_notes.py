import json
from dataclasses import replace

import pytest

from crumble.days.numbering import FIRST_DAY
from crumble.errors import Refusal
from crumble.formats.board_file import read_board, write_board
from tests.helpers.lists import read_themes
from tests.helpers.playing import NOISES


def file_with(**fields):
    return json.dumps(json.loads(write_board(NOISES)) | fields).encode()


def test_a_byline_and_a_note_go_through_a_file_of_format_1():
    board = replace(NOISES, byline="By Class 4B", note="Café noises.\nDid you spot <BOOM>?")

    written = write_board(board)

    assert json.loads(written)["format"] == 1
    assert read_board(written.encode(), FIRST_DAY).board == board
    assert read_board(written.encode(), FIRST_DAY).warnings == read_board(file_with(), FIRST_DAY).warnings


def test_a_board_with_neither_is_written_without_them():
    assert json.loads(write_board(NOISES)).keys().isdisjoint({"byline", "note"})


def test_they_are_kept_when_the_decoys_are_worked_out():
    board = read_board(file_with(byline="By 4B", note="Well done", decoys=None), FIRST_DAY).board

    assert (board.byline, board.note) == ("By 4B", "Well done")


def test_a_byline_is_one_line_and_a_note_keeps_its_paragraphs():
    board = read_board(
        file_with(byline=" By\n4B\0 ", note="One  line.\r\n\r\n Another.\ud800\n"), FIRST_DAY
    ).board

    assert (board.byline, board.note) == ("By 4B", "One line.\nAnother.")


def test_both_limits_are_stated_together():
    assert read_board(file_with(byline="b" * 80, note="n" * 500), FIRST_DAY)
    with pytest.raises(Refusal) as refusal:
        read_board(file_with(byline="b" * 81, note="n" * 501), FIRST_DAY)

    assert list(refusal.value.reasons) == [
        "The byline has 81 characters; the limit is 80.",
        "The note has 501 characters; the limit is 500.",
    ]


WORDS = "robin wren eagle heron sparrow finch raven crow swan goose parrot falcon"


def test_a_spreadsheet_gives_a_byline_and_a_note_but_keeps_the_editors_own_notes_from_players():
    sheet = read_themes(
        f"Theme,Words,Notes,By-line,Note for players\nBirds,{WORDS},Too easy?,Class 4,Seen outside.".encode(),
        "themes.csv",
    )

    assert (sheet.rows[0].theme.byline, sheet.rows[0].theme.note) == ("Class 4", "Seen outside.")
    assert sheet.sheet.notes == ["Column C, which begins “Notes”, was left out."]


def test_a_byline_on_every_row_of_a_theme_is_read_once():
    rows = "".join(f"Birds,{word},Class 4\n" for word in WORDS.split())

    [row] = read_themes(f"Theme,Word,Byline\n{rows}".encode(), "themes.csv").rows

    assert row.theme.byline == "Class 4"


def test_a_plain_list_may_have_a_byline():
    [row] = read_themes(f"Theme: Birds\nByline: Class 4\nWords: {WORDS}".encode(), "list.txt").rows

    assert (row.theme.byline, len(row.theme.words)) == ("Class 4", 12)


def test_a_byline_that_is_too_long_is_its_rows_fault():
    sheet = read_themes(f"Theme,Words,Byline\nBirds,{WORDS},{'x' * 81}".encode(), "themes.csv")

    assert sheet.faults == ["Row 2: The byline has 81 characters; the limit is 80."]
