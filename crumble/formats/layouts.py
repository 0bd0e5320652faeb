"""How the themes in a file are laid out: as its headings say, as it looks, or as its editor says."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby

from crumble.engine.board import WORD_COUNTS
from crumble.errors import Refusal
from crumble.formats.cells import Table, column_name
from crumble.formats.headings import Holds, columns_under, heading, is_header
from crumble.formats.word_lists import split_entries

FEWEST_WORDS = min(WORD_COUNTS)


class Shape(StrEnum):
    ROWS = "rows"
    COLUMNS = "columns"
    SECTIONS = "sections"
    LIST = "list"

    @property
    def described(self) -> str:
        return {
            "rows": "a theme and its words in each row",
            "columns": "a theme in each column, with its title on top",
            "sections": "several lists, each under its title",
            "list": "one list, titled from the file’s name",
        }[self]


@dataclass(frozen=True)
class Layout:
    shape: Shape
    columns: tuple[Holds, ...] = ()
    """For themes in rows."""
    header: int = 0
    """The number of the row of headings, or 0 if there is none."""
    guessed: bool = False
    """Whether the file could as well be read another way."""
    chosen: bool = False
    """Whether an editor said so."""

    def holds(self, index: int) -> Holds:
        if index < len(self.columns):
            return self.columns[index]
        return self.columns[-1] if self.columns and self.columns[-1].is_list else Holds.SKIP

    @property
    def described(self) -> str:
        if self.shape is not Shape.ROWS:
            return self.shape.described
        starts = {holds: self.columns.index(holds) for holds in self.columns if holds is not Holds.SKIP}
        return ", ".join(
            f"{holds.replace('_', ' ')} {'from' if holds.is_list else 'in'} column {column_name(index)}"
            for holds, index in starts.items()
        )


def read_columns(names: list[str]) -> tuple[Holds, ...]:
    """What an editor says that each column holds."""
    try:
        return tuple(Holds(re.sub("[ -]", "_", name.strip().lower())) for name in names)
    except ValueError:
        raise Refusal(f"A column holds one of these: {', '.join(Holds)}.") from None


def find_layout(table: Table, name: str, chosen: Layout | None = None) -> Layout:
    """What the editor has chosen wins, and the file fills in whatever that leaves open."""
    found = _by_headings(table) or _by_look(table, is_plain_text=name.lower().endswith(".txt"))
    if chosen is None:
        return found
    columns = chosen.columns or found.columns or (Holds.THEME, Holds.WORDS)
    if chosen.shape is Shape.ROWS and Holds.WORDS not in columns:
        raise Refusal("Say which column holds the words.")
    return replace(chosen, columns=columns, header=found.header, chosen=True)


def title_line(row: list[str]) -> tuple[str, str] | None:
    """The two halves of a line such as "Birds: robin, wren", which was cut into cells at its commas."""
    title, colon, rest = ", ".join(_filled(row)).partition(":")
    # A colon after a comma is among the words, unless it ends the line. One before a digit is in a time.
    if not (title and colon) or ("," in title and rest) or rest[:1].isdigit():
        return None
    return title.strip(), rest.strip(", ")


def _by_headings(table: Table) -> Layout | None:
    for number, row in enumerate(table, start=1):
        if is_header(row):
            several_titles = [heading(cell) for cell in row].count(Holds.THEME) > 1
            return Layout(Shape.ROWS, tuple(columns_under(row)), number, guessed=several_titles)

    # With only one of the two headings, the row must also be the first that could be a header at all.
    filled = [(number, row) for number, row in enumerate(table, start=1) if any(row)]
    number, row = next(((number, row) for number, row in filled if len(_filled(row)) > 1), filled[0])
    columns, body = columns_under(row), table[number:]
    if len(_filled(row)) == 1:
        # A list of spellings may well begin with the word "answer".
        is_heading = Holds.WORDS in columns and _filled(row)[0].upper() != "ANSWER"
        return Layout(Shape.LIST, header=number) if is_heading else None
    if columns[0] is Holds.THEME and not title_line(row):
        others = [Holds.WORDS if holds is Holds.SKIP else holds for holds in columns[1:]]
        return Layout(Shape.ROWS, (Holds.THEME, *others), number, guessed=True)
    if Holds.WORDS in columns and len(_filled(row)) <= FEWEST_WORDS and any(map(any, body)):
        words_at = columns.index(Holds.WORDS)
        for index in range(words_at):
            if columns[index] is Holds.SKIP and _holds_titles(body, index, words_at):
                columns[index] = Holds.THEME
                break
        return Layout(Shape.ROWS, tuple(columns), number, guessed=True)
    return None


def _by_look(table: Table, is_plain_text: bool) -> Layout:
    if _has_sections(table):
        return Layout(Shape.SECTIONS, guessed=True)
    rows = [row for row in table if any(row)]
    # Columns with no letters, such as a list's numbers, say nothing about the layout.
    lettered = sorted({index for row in rows for index, cell in enumerate(row) if _has_letters(cell)})
    if len(lettered) < 2:
        return Layout(Shape.LIST)

    first, second = lettered[:2]
    in_rows = Layout(Shape.ROWS, (*[Holds.SKIP] * first, Holds.THEME, Holds.WORDS), guessed=True)
    in_columns = Layout(Shape.COLUMNS, guessed=True)
    if _holds_titles(rows, first, second) and len(lettered) == 2:
        return in_rows
    if len(rows) > 1 and all(map(_stands_out, rows[0][first:], rows[1][first:])):
        return in_columns
    if all(_stands_out(_cell(row, first), _cell(row, second)) for row in rows):
        return in_rows
    # Nothing marks any titles. In a spreadsheet, go by which way has room for one and a boardful of words.
    long_rows = sum(len(_filled(row)) > FEWEST_WORDS for row in rows)
    if is_plain_text or (long_rows < 2 and len(rows) <= FEWEST_WORDS):
        return Layout(Shape.LIST, guessed=True)
    return in_rows if long_rows > 1 else in_columns


def _has_sections(table: Table) -> bool:
    """Titles end in a colon, or else each stands out at the top of a run of lines."""
    if any(map(title_line, [row for row in table if any(row)][:2])):
        return not any(len(split_entries(cell)) >= FEWEST_WORDS for row in table for cell in row[1:])
    runs = [[_filled(row) for row in run] for filled, run in groupby(table, key=any) if filled]
    openings = [run[:2] for run in runs if len(run) > 1]
    return len(openings) > 1 and all(
        len(top) == 1 and (len(below) > 1 or _stands_out(top[0], below[0])) for top, below in openings
    )


def _holds_titles(rows: Table, index: int, words_at: int) -> bool:
    """A title has a whole list beside it, or else is shared by the rows of its words."""
    titles = {_cell(row, index) for row in rows} - {""}
    beside_lists = any(len(split_entries(_cell(row, words_at))) >= FEWEST_WORDS for row in rows)
    shared = 2 * len(titles) < sum(map(any, rows))
    return any(map(_has_letters, titles)) and (beside_lists or shared)


def _stands_out(title: str, word: str) -> bool:
    """Whether a cell looks like a title beside a word: its capitals differ, or the word is a whole list."""

    def style(text: str) -> tuple[bool, bool]:
        return text.isupper(), text[:1].isupper()

    return not title or not word or style(title) != style(word) or len(split_entries(word)) >= FEWEST_WORDS


def _filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _cell(row: list[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
