"""Spreadsheets of themes: one to a row, under the headings theme, words, also fits, date and difficulty."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date

from crumble import lexicon
from crumble.days.rotation import due_difficulty
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.cells import Table, read_tables
from crumble.formats.dates import read_date
from crumble.formats.difficulty import read_difficulty
from crumble.formats.json_file import Fields
from crumble.formats.theme_file import theme_from_fields
from crumble.formats.word_lists import split_words
from crumble.generator import Theme
from crumble.generator.pool import Pool
from crumble.plain_text import plain_letters

MAX_THEMES = 400
_HEADINGS = {
    "theme": "THEMES?|TITLE",
    "words": "WORDS?|WORDLIST|ANSWERS?",
    "also_fits": "ALSOFITS?",
    "date": "DATE",
    "difficulty": "DIFFICULTY",
}
_LISTS = ("words", "also_fits")
_LONGEST_NAME = 3  # in words, like "great crested grebe"


@dataclass(frozen=True)
class ThemeRow:
    """It has a theme, or else faults."""

    number: int
    title: str
    theme: Theme | None = None
    day: date | None = None
    difficulty: Difficulty | None = None
    """The row's own, or else the one that its day is due."""
    notes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()


@dataclass(frozen=True)
class ThemeSheet:
    table: Table
    rows: list[ThemeRow]
    notes: list[str]

    @property
    def faults(self) -> list[str]:
        return [f"Row {row.number}: {fault}" for row in self.rows for fault in row.faults]


def read_sheet(data: bytes) -> ThemeSheet:
    """Every row, read or at fault. Raises Refusal only for a file that is no sheet of themes at all."""
    tables = read_tables(data, _is_header)
    if not tables:
        raise Refusal("No row has the headings “theme” and “words”. Put them above those columns.")
    table = tables[0]
    records = _records(table)
    if not records:
        raise Refusal("There are no themes under the headings.")
    if len(records) > MAX_THEMES:
        raise Refusal(f"The spreadsheet has {len(records):,} themes; the limit is {MAX_THEMES}.")

    rows: list[ThemeRow] = []
    for number, values in records.items():
        rows.append(_read_row(number, values, {row.day: row.number for row in rows if row.day}))
    unread = [cell for cell in next(filter(_is_header, table)) if cell and not _heading(cell)]
    notes = [f"The column “{name}” was left out." for name in unread]
    if len(tables) > 1:
        notes.append(f"Only the first of {len(tables)} sheets of themes was read. Give each its own file.")
    return ThemeSheet(table, rows, notes)


def _heading(cell: str) -> str | None:
    """Forgives "Also-fits", "Word 3" and "Date (optional)"."""
    letters = re.sub(r"\(.*\)|[^A-Z]", "", plain_letters(cell[:60]))
    return next((name for name, pattern in _HEADINGS.items() if re.fullmatch(pattern, letters)), None)


def _is_header(row: list[str]) -> bool:
    return {"theme", "words"} <= {_heading(cell) for cell in row if cell}


def _columns(header: list[str], width: int) -> list[str | None]:
    """Which field each of a row's columns holds, or None for a column that is not read."""
    columns: list[str | None] = []
    for cell in header + [""] * (width - len(header)):
        if cell:
            columns.append(_heading(cell))
        elif columns and columns[-1] in _LISTS:
            columns.append(columns[-1])  # a list of words runs on through columns that have no heading
        else:
            columns.append(None)
    return columns


def _values(header: list[str], row: list[str]) -> dict[str, str]:
    """A row's text by field. The cells of a field that has several columns are joined."""
    cells: defaultdict[str, list[str]] = defaultdict(list)
    for field, cell in zip(_columns(header, len(row)), row, strict=False):
        if field and cell:
            cells[field].append(cell)
    return {field: " ".join(its_cells) for field, its_cells in cells.items()}


def _records(table: Table) -> dict[int, dict[str, str]]:
    """Each theme's text by field, under the number of its first row."""
    records: dict[int, dict[str, str]] = {}
    header: list[str] = []
    above: dict[str, str] = {}
    for number, row in enumerate(table, start=1):
        if _is_header(row):
            header = row
            continue
        values = _values(header, row)
        if not any(character.isalnum() for text in values.values() for character in text):
            continue  # blank, or a rule drawn in dashes
        if above and _continues(above, values):
            for field in values.keys() & _LISTS:
                above[field] = f"{above.get(field, '')} {values[field]}"
        else:
            above = records[number] = values
    return records


def _continues(above: dict[str, str], values: dict[str, str]) -> bool:
    """Words may go down a column, one to a row, with the other cells left blank or repeated."""
    repeated = all(above.get(name) == cell for name, cell in values.items() if name not in _LISTS)
    return repeated and len(split_words(values.get("words", ""))) <= _LONGEST_NAME


def _read_row(number: int, values: dict[str, str], rows_by_day: dict[date, int]) -> ThemeRow:
    row = theme_row(number, Fields({name: values.get(name) for name in ("theme", *_LISTS)}, "The row"))
    extras = Fields(values)
    day, difficulty = extras.text("date", read_date), extras.text("difficulty", read_difficulty)
    faults = [*row.faults, *extras.faults]
    if day in rows_by_day:
        faults.append(f"Row {rows_by_day[day]} is dated {day} too.")
    if faults:
        return ThemeRow(number, row.title, day=day, faults=tuple(faults))

    notes, due = row.notes, due_difficulty(day) if day else None
    if due and difficulty and difficulty is not due:
        notes += (f"The day breaks the rotation: {day} is due a {due} board, not a {difficulty} one.",)
    return replace(row, day=day, difficulty=difficulty or due, notes=notes)


def theme_row(number: int, fields: Fields) -> ThemeRow:
    """A theme that can fill a board, or else its faults. A theme file at the desk is read as one such row."""
    try:
        file = theme_from_fields(fields)
        Pool(file.theme, lexicon.vocabulary())
    except Refusal as refusal:
        return ThemeRow(number, str(fields.raw("theme") or "")[:80], faults=tuple(refusal.reasons))
    return ThemeRow(number, file.theme.title, file.theme, notes=file.notes)
