import json
from datetime import date

import pytest

from crumble.days.holidays import falls_on
from crumble.errors import Refusal
from crumble.formats.theme_file import read_theme, write_theme
from crumble.generator import Theme
from crumble.making.shipped_themes import shipped_themes


def read(**fields):
    return read_theme(json.dumps({"theme": "Fruit", "words": ["APPLE"], **fields}).encode())


def test_a_theme_reads_back_as_it_was_written():
    theme = Theme("Crêpes", ("LEMON", "BATTER"), frozenset({"FLIP"}), "pancake-day", (2, 3))

    assert read_theme(write_theme(theme).encode()).theme == theme


def test_words_as_people_type_them_read_like_clean_ones():
    assert read(words="crêpe, Latte; LATTE", also_fits=["latte", " tea "]) == read(
        words=["CRÊPE", "LATTE"], also_fits=["TEA"]
    )


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("FIG", "four to seven"),
        ("PINEAPPLE", "four to seven"),
        ("DAMN", "offensive"),
        ("すいか", "Latin, Greek or Cyrillic"),
    ],
)
def test_a_word_that_cannot_be_an_answer_gets_a_note_and_still_fits(word, reason):
    file = read(words=["APPLE", word])

    [note] = file.notes
    assert word in note and reason in note
    assert word in file.theme.listed


def test_three_letters_inside_an_innocent_word_do_not_leave_it_out():
    assert read(words=["GLASS"]).notes == ()


def test_a_misspelt_field_gets_a_note():
    assert "'also_fit'" in read(also_fit=["PEAR"]).notes[0]


def test_every_fault_is_reported_at_once():
    with pytest.raises(Refusal) as refusal:
        read(theme="", words=7, day="02-30", months=[0])

    assert len(refusal.value.reasons) == 4


def test_two_themes_in_a_folder_may_not_share_a_title(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.json").write_text(write_theme(Theme("Fruit", ("APPLE",))))

    with pytest.raises(Refusal, match=r"b\.json: Another theme"):
        shipped_themes(tmp_path)


@pytest.mark.parametrize(
    ("holiday", "day"),
    [
        ("12-25", "2026-12-25"),
        ("Easter", "2027-03-28"),
        ("pancake day", "2026-02-17"),
        ("thanksgiving", "2029-11-22"),
    ],
)
def test_a_holiday_falls_on_its_day(holiday, day):
    day = date.fromisoformat(day)

    assert falls_on(read(day=holiday).theme.day, day)
    assert not falls_on(read(day=holiday).theme.day, day.replace(day=day.day + 1))
