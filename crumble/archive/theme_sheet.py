"""Spreadsheets of themes: one to a row, under the headings theme, words, also fits, date and difficulty."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from crumble import lexicon
from crumble.archive.calendar import due_difficulty
from crumble.archive.cells import Table, read_tables
from crumble.archive.json_file import Fields
from crumble.archive.theme_file import theme_from_fields
from crumble.archive.typed import plain_letters, read_date, read_difficulty, split_words
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.generator import Theme
from crumble.generator.pool import Pool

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


def _columns(header: list[str]) -> Iterator[str | None]:
    """What each column holds, without end. A list of words runs on through columns with no heading."""
    name = None
    for cell in header:
        name = _heading(cell) if cell else name if name in _LISTS else None
        yield name
    while True:
        yield name if name in _LISTS else None


def _records(table: Table) -> dict[int, dict[str, str]]:
    """Each theme's cells, by the number of its first row."""
    records: dict[int, dict[str, str]] = {}
    header: list[str] = []
    for number, row in enumerate(table, start=1):
        if _is_header(row):
            header = row
            continue
        values: dict[str, str] = {}
        for name, cell in zip(_columns(header), row, strict=False):
            if name and cell:
                values[name] = f"{values.get(name, '')} {cell}".strip()
        if not any(map(str.isalnum, "".join(values.values()))):
            continue  # blank, or a rule drawn in dashes
        above = next(reversed(records.values()), None)
        if above and _continues(above, values):
            above |= {name: f"{above.get(name, '')} {values[name]}" for name in _LISTS if name in values}
        else:
            records[number] = values
    return records


def _continues(above: dict[str, str], values: dict[str, str]) -> bool:
    """Words may go down a column, one to a row, with the other cells left blank or repeated."""
    repeated = all(above.get(name) == cell for name, cell in values.items() if name not in _LISTS)
    return repeated and len(split_words(values.get("words", ""))) <= _LONGEST_NAME


def _read_row(number: int, values: dict[str, str], rows_by_day: dict[date, int]) -> ThemeRow:
    fields = Fields({name: values.get(name) for name in ("theme", *_LISTS)}, "The row")
    extras = Fields(values)
    day, difficulty = extras.text("date", read_date), extras.text("difficulty", read_difficulty)
    faults, title = extras.faults, values.get("theme", "")[:80]
    if day in rows_by_day:
        faults.append(f"Row {rows_by_day[day]} is dated {day} too.")
    try:
        file = theme_from_fields(fields)
        Pool(file.theme, lexicon.vocabulary())
    except Refusal as refusal:
        return ThemeRow(number, title, day=day, faults=(*refusal.reasons, *faults))
    if faults:
        return ThemeRow(number, title, day=day, faults=tuple(faults))

    notes, due = file.notes, due_difficulty(day) if day else None
    if due and difficulty and difficulty is not due:
        notes += (f"The day breaks the rotation: {day} is due a {due} board, not a {difficulty} one.",)
    return ThemeRow(number, file.theme.title, file.theme, day, difficulty or due, notes)
