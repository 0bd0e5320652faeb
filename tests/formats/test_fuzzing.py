"""The readers are fed mangled files, and files that grow. Work is counted in lines run, and never timed."""

import io
import sys
import unicodedata
from contextlib import suppress
from random import Random
from zipfile import ZipFile

import pytest

from crumble.days.numbering import FIRST_DAY
from crumble.errors import Refusal
from crumble.formats.sheets import Corrections, Layout
from crumble.formats.uploads import GivenFile, read_uploads
from crumble.plain_text import plain_letters
from tests.helpers.costly_files import accents, sheet
from tests.helpers.desk import BIRDS, file_of
from tests.helpers.lists import plan_of
from tests.helpers.workbooks import SHEET, repacked, workbook

SCRAPS = [
    *',;\t|"\n\r:#()[]{}<>/-–•〃_ \0\u0301\ufeff\u2028é²٣ß1a',
    *("\n\n", "theme", "words", "date", "Birds", "robin", "1. ", "Week 1", "#NAME?", "2027-03-14", " and "),
    *("null", "1e999", "9" * 30, "\\ud800", "_xD800_", "Word\tMeaning\n", "Name: ____"),
]
LISTS = [
    sheet(f"Birds,{BIRDS}", "〃,owl"),
    b"Theme;Words;Date;Difficulty\nBirds;robin, wren;14 March 2027;fair\n;heron;;",
    b"Birds: robin, wren, heron, crow\n\n# Tools\n1. hammer\n2. chisel (a blade)\n3. drill - it bores",
    b"Birds\tTools\nrobin\thammer\nwren\tchisel\nheron\tdrill",
]
WORKBOOK = workbook([["theme", "words", "date"], ["Birds", BIRDS, FIRST_DAY], [None, 4.5]], merged=["A2:A3"])


def mangled(data, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 3, 30])
        scrap = rng.choice(
            [b"", rng.choice(SCRAPS).encode(), rng.choice(SCRAPS).encode(), data[start:end] * 3]
        )
        data = data[:start] + scrap + data[end:]
    return data


def read(name, data, layout=None):
    with suppress(Refusal):
        return read_uploads([GivenFile(name, data, Corrections(layout))], FIRST_DAY)[0]


def read_pasted(data):
    with suppress(Refusal):
        return plan_of(data.decode(errors="replace"))


def test_a_mangled_list_is_read_or_refused_and_never_crashes():
    rng, layouts, read_well = Random(1), [None] * 4 + list(Layout), 0
    for _ in range(300):
        data = mangled(rng.choice(LISTS), rng)

        upload = read(rng.choice(["a.csv", "a.txt"]), data, rng.choice(layouts))

        assert upload.themes or upload.faults, data
        read_well += bool(upload.themes and read_pasted(data))
    assert read_well > 200


def test_nor_does_a_mangled_board_or_workbook():
    rng, parts = Random(2), ZipFile(io.BytesIO(WORKBOOK)).namelist()
    for _ in range(100):
        part = rng.choice([SHEET, rng.choice(parts)])
        for name, data in [
            ("a.json", mangled(file_of(FIRST_DAY), rng)),
            ("a.xlsx", repacked(WORKBOOK, part, lambda xml: mangled(xml, rng))),
        ]:
            upload = read(name, data)

            assert upload.file or upload.themes or upload.faults, data


def lines_run(reader, data):
    count, before = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    reader(data)  # so that nothing is imported or loaded while lines are counted
    sys.settrace(trace)
    try:
        reader(data)
    finally:
        sys.settrace(before)
    return count


def assert_grows_no_faster_than_its_input(reader, make, size):
    small, large = make(size), make(4 * size)
    assert lines_run(reader, large) < 1.3 * len(large) / len(small) * lines_run(reader, small), small


@pytest.mark.parametrize(
    "make",
    [
        lambda size: b"theme,words,note for players\n" + b"".join(b"T,a,%04d\n" % n for n in range(size)),
        lambda size: b"Birds,robin" + b",a" * size + b"\nrobin" * size,
    ],
    ids=["a note on every row", "one wide row above many"],
)
def test_a_sheet_four_times_the_size_takes_about_four_times_the_work(make):
    assert_grows_no_faster_than_its_input(lambda data: read("a.csv", data), make, 200)


def test_so_does_any_list_in_which_some_part_is_repeated():
    rng = Random(3)
    for _ in range(25):
        data = mangled(rng.choice(LISTS), rng)
        at, scrap = rng.randrange(len(data)), "".join(rng.choices(SCRAPS, k=3)).encode() + b" "
        for reader in (read_pasted, lambda data: read("a.txt", data)):
            assert_grows_no_faster_than_its_input(
                reader, lambda size, data=data, at=at, scrap=scrap: data[:at] + scrap * size + data[at:], 20
            )


def test_no_long_text_is_normalised_in_one_piece(monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    flood = accents(2000)

    for data in (sheet(f"{flood},{flood}"), flood.encode(), file_of(theme=flood, words=(flood,), note=flood)):
        assert read("a", data).faults
    read_pasted(flood.encode())

    assert plain_letters(flood) == "A" and max(lengths) <= 500


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (f"Birds,{BIRDS} {'a' * 101}", "has 101 characters; the limit is 100."),
        (f"Birds,{'robin ' * 9000}", "the limit is 50,000"),
        (f"Birds,{BIRDS},{'n' * 100_001}", "A cell in row 2 has 100,001 characters"),
        (f"Birds,{BIRDS}" + "," * 1000 + "\nrobin" * 1000, "the limit is 1,000,000 cells"),
        (f"{'t' * 90_000},robin" + "\n〃,wren" * 4000, "By row 8, ditto marks"),
    ],
    ids=["word", "list", "cell", "cells", "dittos"],
)
def test_one_past_a_limit_is_refused_with_the_limit(row, said):
    assert said in read("a.csv", sheet(row)).faults[0]
