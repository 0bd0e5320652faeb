import json
from datetime import date
from pathlib import Path

import pytest

from crumble.days.numbering import FIRST_DAY
from crumble.errors import Refusal
from crumble.formats.board_file import read_board, write_board
from crumble.formats.dates import read_date
from crumble.formats.word_lists import split_grid
from crumble.plain_text import theme_key
from tests.helpers.desk import KITCHEN, KITCHEN_FILE
from tests.helpers.playing import CASES, NOISES, TODAY

CAUSES = {
    "answer-listed-as-decoy": "SKILLET is listed both as an answer and as a decoy",
    "cannot-be-cleared": "furthest it gets is LADLE, then APRON; that leaves BOWL",
    "cut-off": "cut off",
    "endless-routes": "more than 20,000 paths",
    "impossible-date": "'2027-02-30' is not a day",
    "last-word-never-in-line": "leaves SINK stranded",
    "letters-do-not-match-words": "Q to spare and lack P",
    "newer-format": "format 99",
    "no-theme": "no theme",
    "same-word-twice": "BREEZE is listed twice",
    "short-row": r"Row 3 \(ELEIO\) has 5 letters",
    "three-letter-word": "FOG has 3 letters",
}


def kitchen(**changes):
    return json.dumps(json.loads(KITCHEN_FILE) | changes).encode()


@pytest.mark.parametrize("path", sorted((CASES / "bad-boards").iterdir()), ids=lambda path: path.stem)
def test_a_bad_board_is_refused_with_its_cause_named(path):
    with pytest.raises(Refusal, match=CAUSES[path.stem]):
        read_board(path.read_bytes(), FIRST_DAY)


@pytest.mark.parametrize("name", ["board-bom-crlf", "board-lower-case-spaced"])
def test_an_odd_file_reads_like_its_clean_twin(name):
    assert read_board((CASES / "odd-files" / f"{name}.json").read_bytes(), FIRST_DAY) == read_board(
        KITCHEN_FILE, FIRST_DAY
    )


@pytest.mark.parametrize("title", ["In the kitchen", "Café", "Gran’s £5 kitchen"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-8-sig", "cp1252"])
def test_a_file_saved_in_another_encoding_reads_the_same(encoding, title):
    saved = KITCHEN_FILE.decode().replace(KITCHEN.theme, title).encode(encoding)

    assert read_board(saved, FIRST_DAY) == read_board(kitchen(theme=title), FIRST_DAY)


def test_every_fault_is_reported_at_once():
    with pytest.raises(Refusal) as refused:
        read_board(kitchen(theme="", date="soon", rows=KITCHEN.rows[:5], decoys=["SINK"]), FIRST_DAY)

    assert len(refused.value.reasons) == 4


def test_accents_fold_in_answers_and_stay_in_titles():
    board = read_board(
        kitchen(theme="À la cuisine", words=["SKÌLLET", "péeler", *KITCHEN.words[2:]]), FIRST_DAY
    ).board

    assert (board.theme, board.words) == ("À la cuisine", KITCHEN.words)


def test_decoys_left_out_are_worked_out_and_need_a_review():
    file = read_board(KITCHEN_FILE, FIRST_DAY)

    assert "SKILL" in file.board.decoys and not file.reviewed


def test_the_example_in_the_docs_is_accepted_with_no_warning():
    page = (Path(__file__).parents[2] / "docs" / "files-and-commands.md").read_bytes()

    assert read_board(page.split(b"```json")[1].split(b"```")[0], FIRST_DAY).warnings == ()


def test_a_written_board_reads_back_unchanged():
    file = read_board(write_board(NOISES, TODAY).encode(), FIRST_DAY)

    assert (file.board, file.day, file.reviewed) == (NOISES, TODAY, True)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="limit is 100 kB"):
        read_board(KITCHEN_FILE + b" " * 100_000, FIRST_DAY)


@pytest.mark.parametrize(
    ("between_letters", "between_rows"),
    [("", "\n"), (" ", "\r\n\r\n"), ("\t", "\n"), (",", "\n"), ("", " "), ("", ""), (" ", " / ")],
)
def test_a_grid_reads_the_same_however_it_is_parted(between_letters, between_rows):
    typed = between_rows.join(between_letters.join(row.lower()) for row in KITCHEN.rows)

    assert tuple(split_grid(typed)) == KITCHEN.rows


@pytest.mark.parametrize(
    "typed",
    [
        "2027-03-14",
        "2027/3/14",
        "14/03/2027",
        "3/14/27",
        "14.3.2027",
        "14 March 2027",
        "Sun, Mar 14th 2027",
        "20270314",
        "46460",
    ],
)
def test_a_date_may_be_spelt_any_way_that_has_one_meaning(typed):
    assert read_date(typed, FIRST_DAY) == date(2027, 3, 14)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/04/2027", "ambiguous: it could be 4 March 2027 or 3 April 2027"),
        ("14 March", "needs a day, a month and a year"),
        ("2025-12-31", "before board 1"),
        ("9999-12-31", "too far off"),
    ],
)
def test_any_other_date_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_date(typed, FIRST_DAY)


def test_titles_are_one_theme_whatever_their_case_accents_or_punctuation():
    assert theme_key("Café menu!") == theme_key("cafe  MENU") != theme_key("Cafe men")
    assert theme_key("🎄") != theme_key("🎃")
