"""What the desk makes of a list that was typed into one of its forms."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crumble import lexicon
from crumble.engine.answers import Answer, capitals, tiles_of
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.headings import Role
from crumble.formats.json_file import Fields
from crumble.formats.reader import read_sheet
from crumble.formats.sheet_lists import lists_in
from crumble.formats.sheets import Corrections, Sheet
from crumble.formats.theme_file import theme_from_fields
from crumble.formats.theme_spreadsheet import clued_for_a_day
from crumble.formats.uploads import GivenFile
from crumble.generator import Theme
from crumble.generator.pool import Pool
from crumble.generator.usable_words import left_out_notes, unusable
from crumble.lexicon.meanings.judgement import Judgement
from crumble.making.orders import Order
from crumble.making.set_plans import MOST_BOARDS_IN_A_SET, Plan, plan_sheet
from crumble.making.suggestions import Offers, offers

FEWEST_TO_SUGGEST_FROM = 3


class Typed(NamedTuple):
    """What is in a form."""

    title: str
    words: str
    said: Corrections
    also_fits: str = ""
    required: Sequence[str] = ()
    struck: Sequence[str] = ()
    """Words that are to stay free, and be no answers."""


@dataclass(frozen=True)
class Advice(Offers):
    """All that Make shows of a list while it is being typed."""

    usable: list[str]
    left_out: list[str]
    """Sentences that name the entries that cannot be answers."""
    separator: str
    """What to put before a word that is added."""


def order_for(typed: Typed, difficulty: Difficulty) -> tuple[Sheet | None, Order | Refusal]:
    """Make's sheet, if there is more to it than the words, and its order if they can fill a board."""
    shown = None
    notes: list[str] = []
    try:
        sheet = read_sheet(typed.words, "", typed.said)
        is_plain = list(sheet.roles) == [Role.WORDS] and not any(row.left_out for row in sheet.rows)
        shown = None if is_plain and not typed.said.cells else sheet
        theme, answers, notes = _theme(typed.title, sheet, typed.also_fits)
        theme, struck = theme.withholding(typed.struck), set(map(tiles_of, typed.struck))
        required = tuple(capitals(word) for word in typed.required if tiles_of(word) not in struck)
        Pool(theme, lexicon.vocabulary(), required)
        return shown, Order(theme, difficulty, required, answers=clued_for_a_day(answers))
    except Refusal as refusal:
        return shown, Refusal(*refusal.reasons, *notes)


def advice_on(typed: Typed) -> Advice:
    """What to show beside a form that is still being filled in. The title may be yet to come."""
    theme, _, notes = _theme(typed.title.strip() or "?", read_sheet(typed.words, "", typed.said), "")
    vocabulary, found = lexicon.vocabulary(), Offers([], [], "", [])
    if len(theme.words) >= FEWEST_TO_SUGGEST_FROM:
        found = offers(theme, list(map(capitals, typed.required)))
    # A comma in a list that is parted by spaces would turn all its words into one phrase.
    text = typed.words.strip(", \r\n")
    separator = (
        "\n" if "\n" in text else " " if len(text.split()) == len(theme.words) and "," not in text else ", "
    )
    usable = [word for word in theme.words if not unusable(word, vocabulary)]
    return Advice(
        found.suggestions,
        found.completing,
        found.offer,
        notes + found.notes,
        usable,
        left_out_notes(theme, vocabulary),
        separator,
    )


def notes_on(theme: Theme) -> list[str]:
    return left_out_notes(theme, lexicon.vocabulary()) + Judgement(theme).notes


def plan_for(typed: Typed) -> tuple[Sheet, Plan | Refusal]:
    """A pasted list's sheet, and the plan of its set or the reason why there is none."""
    sheet = read_sheet(typed.words, "", typed.said)
    try:
        plan = plan_sheet(sheet, typed.title)
    except Refusal as refusal:
        return sheet, refusal
    if len(plan.boards) > MOST_BOARDS_IN_A_SET:
        return sheet, Refusal(
            f"A set has at most {MOST_BOARDS_IN_A_SET} boards, and these {len(plan.answers):,} words need "
            f"{len(plan.boards)}. Make two or more shorter lists of them."
        )
    return sheet, plan


def from_file(file: GivenFile, place: int | None) -> tuple[str, str]:
    """The title and text of one of an uploaded file's lists, or of them all, to be pasted."""
    sheet = read_sheet(file.data, file.name, file.said)
    lists = lists_in(sheet) if place is None else lists_in(sheet)[place : place + 1]
    title = lists[0].text(Role.THEME) if len(lists) == 1 else sheet.title
    return title, as_text([answer for each in lists for answer in each.answers()])


def as_text(answers: Sequence[Answer]) -> str:
    """Answers as text to paste, under headings, so that nothing is left to guess when it is read again."""
    if not any(answer.clue for answer in answers):
        return "\n".join(["Words", *(answer.written for answer in answers)])
    text = io.StringIO()
    rows = [("Word", "Clue"), *((answer.written, answer.clue) for answer in answers)]
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def _theme(title: str, sheet: Sheet, also_fits: str) -> tuple[Theme, list[Answer], list[str]]:
    """All of a sheet's words as one theme, with the answers as written and the notes on reading them."""
    lists = lists_in(sheet)
    answers = [answer for each in lists for answer in each.answers()]
    fitting = [entry for each in lists for _, entry in each.entries(Role.ALSO_FITS)]
    values = {
        "theme": title,
        "words": [answer.written for answer in answers],
        "also_fits": [*fitting, *Fields({"also_fits": also_fits}).entries("also_fits")],
    }
    notes = [*sheet.notes, *(remark for each in lists for remark in each.notes + each.faults)]
    return theme_from_fields(Fields(values, "The board")).theme, answers, notes
