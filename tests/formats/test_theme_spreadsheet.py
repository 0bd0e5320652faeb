import csv
import io
from datetime import date

import pytest

from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.cells import to_csv
from tests.helpers.desk import BIRDS
from tests.helpers.lists import read_themes
from tests.helpers.playing import CASES
from tests.helpers.workbooks import SHEET, repacked, repeating, workbook

CLEAN = (CASES / "odd-files" / "themes-clean.csv").read_bytes()
HEADER, *ROWS = csv.reader(io.StringIO(CLEAN.decode()))


def themes_in(data):
    sheet = read_themes(data, "themes.csv")
    assert not sheet.faults
    return [row.theme for row in sheet.rows]


def test_accents_stay_in_titles_and_words():
    cafe, birds = themes_in(CLEAN)

    assert (cafe.title, birds.title) == ("Café menu", "Birds")
    assert {"CRÊPE", "ÉCLAIR"} < set(cafe.words) and len(birds.words) == 17


@pytest.mark.parametrize("name", ["themes-excel-semicolon-cp1252", "themes-title-row-bom"])
def test_an_odd_file_reads_like_its_clean_twin(name):
    assert themes_in((CASES / "odd-files" / f"{name}.csv").read_bytes()) == themes_in(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [";", "\t", "|"])
def test_other_separators_and_encodings_read_the_same(separator, encoding):
    text = "\r\n\r\n".join(separator.join(row) for row in [HEADER, *ROWS])

    assert themes_in(text.encode(encoding)) == themes_in(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("title", ["Noël", "Gran’s garden", "Crème brûlée…", "ÉTÉ"])
def test_a_file_that_looks_nothing_like_prose_keeps_its_accents(title, encoding):
    text = f"Theme|Words{'|' * 20}\n{title}|{BIRDS.replace(' ', '|')}\n" + f"{'|' * 21}\n" * 10

    for padding in ("", " "):  # only an even number of bytes can pass for UTF-16
        assert [theme.title for theme in themes_in((text + padding).encode(encoding))] == [title]


LAYOUTS = {
    "spaces": [HEADER, *([title, words.replace(",", "")] for title, words in ROWS)],
    "lines": [HEADER, *([title, words.replace(", ", "\n")] for title, words in ROWS)],
    "cells": [HEADER, *([title, *words.split(", ")] for title, words in ROWS)],
    "numbered columns": [
        ["Theme", *(f"Word {n}" for n in range(1, 21))],
        *([title, *words.split(", ")] for title, words in ROWS),
    ],
    "down a column": [
        HEADER,
        *([title * (n == 0), word] for title, words in ROWS for n, word in enumerate(words.split(", "))),
    ],
    "a title on every row": [HEADER, *([title, word] for title, words in ROWS for word in words.split(", "))],
    **{
        f"a list marked {mark}": [
            HEADER,
            *(
                [title, "\n".join(mark.format(n) + word for n, word in enumerate(words.split(", "), 1))]
                for title, words in ROWS
            ),
        ]
        for mark in ("{}. ", "{})", "({}) ", "{}\t", "· ", "☐ ")
    },
    "columns reordered": [["", *row[::-1]] for row in [HEADER, *ROWS]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_words_may_be_laid_out_in_other_ways(layout):
    rows = LAYOUTS[layout]

    assert themes_in(to_csv(rows).encode()) == themes_in(workbook(rows)) == themes_in(CLEAN)


@pytest.mark.parametrize("title", ["", "Birds"])
def test_a_name_in_two_parts_does_not_cut_a_column_of_words_in_two(title):
    first, *rest = BIRDS.replace(" ", ",").replace("raven", "barn swallow,raven").split(",")

    [theme] = themes_in(to_csv([HEADER, ["Birds", first], *([title, word] for word in rest)]).encode())

    assert set(theme.words) == {*BIRDS.upper().split(), "BARN SWALLOW"}


def test_a_workbook_gives_its_date_cells_and_skips_a_sheet_of_notes():
    rows = [["Theme", "Words", "Also fits", "Date", "Difficulty"], ["Birds", BIRDS, "nest", date(2027, 4, 3)]]

    [row] = read_themes(workbook([["Fill in the next sheet"]], rows), "themes.csv").rows

    assert (row.day, row.difficulty, row.theme.also_fits) == (date(2027, 4, 3), Difficulty.FAIR, {"NEST"})


def test_a_workbook_with_a_sheet_for_each_term_says_that_only_one_was_read():
    sheet = read_themes(workbook([HEADER, ROWS[0]], [["Notes"]], [HEADER, ROWS[1]]), "themes.csv")

    assert [row.title for row in sheet.rows] == ["Café menu"]
    assert "Only the first of 2 sheets" in sheet.sheet.notes[0]


def test_words_of_the_wrong_length_are_left_out_with_a_note():
    [row] = read_themes(f"theme,words\nBirds,{BIRDS} owl flamingo".encode(), "themes.csv").rows

    assert "four to seven letters: OWL, FLAMINGO" in row.notes[0]


def test_every_fault_is_named_by_its_row():
    rows = [
        ["theme", "words", "date", "difficulty", "teacher"],
        ["Birds", BIRDS, "03/04/2027"],
        [],
        ["", BIRDS],
        ["Few", "robin wren", "2027-05-05", "fiendish"],
        ["Twice", BIRDS, "5 May 2027"],
    ]

    sheet = read_themes(to_csv(rows).encode(), "themes.csv")

    causes = [
        "4: The row has no theme",
        "5: No six to eight",
        "5: The difficulty 'fiendish'",
        "6: Row 5 is dated",
    ]
    assert sheet.faults[0] == "In dates such as 03/04/2027, does the day or the month come first?"
    for fault, cause in zip(sheet.faults[1:], causes, strict=True):
        assert fault.startswith(f"Row {cause}")
    assert sheet.sheet.notes == ["Column E, which begins “teacher”, was left out."]


ENTITY = b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]><worksheet'
REFUSED = {
    "10,000,000 characters": lambda: repeating("robin " * 5000, 400),
    "too many merged cells": lambda: repacked(
        workbook([HEADER, *ROWS]),
        SHEET,
        lambda xml: xml.replace(
            b"</sheetData>",
            b"</sheetData><mergeCells>" + b'<mergeCell ref="A1:A9999"/>' * 11 + b"</mergeCells>",
        ),
    ),
    "no themes": lambda: b"theme,words\n",
    "quotation mark is missing": lambda: CLEAN.replace(b'SALAD"', b"SALAD"),
    "limit is 1 MB": lambda: CLEAN + b"\n" * 1_000_000,
    "limit is 400": lambda: to_csv([HEADER, *[ROWS[1]] * 401]).encode(),
    "limit is 5,000 rows": lambda: workbook([HEADER, *[[]] * 5000, ROWS[0]]),
    "limit is 1,024 columns": lambda: CLEAN + b"," * 2000,
    "10 MB unpacked": lambda: repacked(workbook([HEADER]), SHEET, lambda xml: xml + b" " * 10_000_000),
    "damaged": lambda: workbook([HEADER, *ROWS])[:-200],
    "not an .xlsx": lambda: repacked(
        workbook([HEADER, *ROWS]), SHEET, lambda xml: xml.replace(b"<worksheet", ENTITY)
    ),
    "old .xls": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read_themes(REFUSED[cause](), "themes.csv")


def test_utf_16_with_no_byte_order_mark_is_refused_with_the_remedy():
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        read_themes("theme,words\nBirds,robin".encode("utf-16-le"), "themes.csv")
