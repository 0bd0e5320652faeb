"""Spreadsheets and plain lists of themes. One theme's faults do not stop the others being read."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from math import inf
from pathlib import PurePath

from crumble import lexicon
from crumble.days.rotation import due_difficulty
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.cells import read_tables
from crumble.formats.dates import read_date
from crumble.formats.difficulty import read_difficulty
from crumble.formats.headings import Holds, doubt_about, is_header
from crumble.formats.json_file import Fields
from crumble.formats.layouts import Layout, Shape, find_layout
from crumble.formats.sections import FEWEST_WORDS
from crumble.formats.sheets import NO_SAVED_VALUE, Table
from crumble.formats.theme_cells import ThemeCells, gather
from crumble.formats.theme_file import theme_from_fields
from crumble.formats.titles import MAX_TITLE_LENGTH, read_byline, read_note
from crumble.formats.word_lists import SPREADSHEET_ERROR, split_entries
from crumble.generator import Theme
from crumble.generator.pool import Pool

MAX_THEMES = 400


@dataclass(frozen=True)
class ThemeRow:
    """One theme of a file. It has a `theme`, or else `faults`."""

    number: int
    title: str
    theme: Theme | None = None
    day: date | None = None
    difficulty: Difficulty | None = None
    """The row's own, or else the one that its day is due."""
    notes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    place: str = ""
    """Where it is in its file, such as "Row 3". Empty if it is the whole file."""
    incomplete: Theme | None = None
    """The theme as far as it goes, if its words cannot fill a board."""

    def located(self, message: str) -> str:
        return f"{self.place}: {message}" if self.place else message


@dataclass(frozen=True)
class ThemeSheet:
    table: Table
    rows: list[ThemeRow]
    notes: list[str]
    layout: Layout | None = None

    @property
    def faults(self) -> list[str]:
        return [row.located(fault) for row in self.rows for fault in row.faults]


def read_sheet(data: bytes, name: str, layout: Layout | None = None, *, first_day: date) -> ThemeSheet:
    """Every theme, read or at fault. Raises Refusal only for a file that holds no themes at all.

    A file with no headings needs its `name`, which may be its only title. `layout` overrules how it looks.
    """
    tables = read_tables(data, is_header)
    if not any(cell for table in tables for row in table for cell in row):
        raise Refusal("The file is empty.")
    table = min(tables, key=_doubt_about)
    layout = find_layout(table, name, layout)
    themes = gather(table, layout, _title_from(name))
    if not themes:
        raise Refusal(f"There are no themes {'under the headings' if layout.header else 'in the file'}.")
    if len(themes) > MAX_THEMES:
        raise Refusal(f"The spreadsheet has {len(themes):,} themes; the limit is {MAX_THEMES}.")

    rows: list[ThemeRow] = []
    for cells in themes:
        rows.append(_read_theme(cells, rows, first_day))
    notes = [f"The column “{heading}” was left out." for heading in _headings_left_out(table, layout)]
    for number, row in enumerate(table[: max(layout.header - 1, 0)], start=1):
        if _has_a_list([row]):
            notes.append(f"Row {number} is above the headings, so it was left out.")
    if others := sum(_has_a_list(other) for other in tables if other is not table):
        which = "the first" if table is tables[0] else "one"
        notes.append(f"Only {which} of {others + 1} sheets of themes was read. Give each its own file.")
    return ThemeSheet(table, rows, notes, layout)


def theme_row(number: int, fields: Fields) -> ThemeRow:
    """A theme that can fill a board, or else its faults. A theme file at the desk is read as one such row."""
    row = ThemeRow(number, str(fields.raw("theme") or "")[:MAX_TITLE_LENGTH])
    try:
        file = theme_from_fields(fields)
        row = replace(row, title=file.theme.title, notes=file.notes, incomplete=file.theme)
        Pool(file.theme, lexicon.vocabulary())
    except Refusal as refusal:
        reasons = [reason for reason in refusal.reasons if reason not in row.notes]
        # However many sentences it takes to explain, a list that cannot fill a board has one fault.
        return replace(row, faults=(" ".join(reasons),) if row.incomplete else tuple(reasons))
    return replace(row, theme=file.theme, incomplete=None)


def _read_theme(cells: ThemeCells, earlier: list[ThemeRow], first_day: date) -> ThemeRow:
    error_notes, error_faults = _take_out_errors(cells)
    if error_faults:  # what else is wrong cannot be known until these are mended
        title = cells.text(Holds.THEME)[:MAX_TITLE_LENGTH]
        return ThemeRow(cells.number, title, faults=tuple(error_faults), place=cells.place)

    lists = {holds.value: cells.listed(holds) or None for holds in (Holds.WORDS, Holds.ALSO_FITS)}
    subject = "The row" if cells.place.startswith("Row") else "The list"
    row = theme_row(cells.number, Fields({"theme": cells.text(Holds.THEME), **lists}, subject))
    optional = (Holds.DATE, Holds.DIFFICULTY, Holds.BYLINE, Holds.NOTE)
    extras = Fields({holds.value: cells.text(holds) for holds in optional})
    day = extras.text("date", lambda text: read_date(text, first_day))
    difficulty = extras.text("difficulty", read_difficulty)
    byline, note = extras.text("byline", read_byline) or "", extras.text("note", read_note) or ""

    faults = [*row.faults, *extras.faults]
    if rival := next((other for other in earlier if day and other.day == day), None):
        faults.append(f"{rival.place} is dated {day} too.")
    notes = [*cells.notes, *error_notes, *row.notes]
    due = due_difficulty(day) if day else None
    if due and difficulty and difficulty is not due:
        notes.append(f"The day breaks the rotation: {day} is due a {due} board, not a {difficulty} one.")
    return replace(
        row,
        theme=replace(row.theme, byline=byline, note=note) if row.theme and not faults else None,
        day=day,
        difficulty=difficulty or due,
        notes=tuple(notes),
        faults=tuple(faults),
        place=cells.place,
    )


def _take_out_errors(theme: ThemeCells) -> tuple[list[str], list[str]]:
    """Notes and faults that name the cells of broken formulas. A list can do without one of its words."""
    notes, faults = [], []
    for holds, cells in theme.cells.items():
        errors = {cell for cell in cells if SPREADSHEET_ERROR.fullmatch(cell.text)}
        for cell in sorted(errors):
            if cell.text == NO_SAVED_VALUE:
                faults.append(
                    f"Cell {cell.name} holds a formula with no saved value. "
                    "Open the workbook in a spreadsheet program and save it again."
                )
            elif holds.is_list and len(errors) < len(cells):
                notes.append(f"Cell {cell.name} holds the error {cell.text}, so it was left out.")
            else:
                faults.append(f"Cell {cell.name} holds the error {cell.text}.")
        # Each is left as an empty cell, so that a phrase beside it is still one of several cells.
        cells[:] = [cell._replace(text="") if cell in errors else cell for cell in cells]
    return notes, faults


def _doubt_about(table: Table) -> float:
    header = next(filter(is_header, table), None)
    return doubt_about(header) if header else inf


def _has_a_list(table: Table) -> bool:
    cells = list(islice((cell for row in table for cell in row if cell), 20))
    return len(split_entries(cells)) >= FEWEST_WORDS


def _headings_left_out(table: Table, layout: Layout) -> list[str]:
    header = table[layout.header - 1] if layout.header and layout.shape is Shape.ROWS else []
    return [cell for index, cell in enumerate(header) if cell and layout.holds(index) is Holds.SKIP]


def _title_from(file_name: str) -> str:
    """garden_tools.txt gives "Garden tools"."""
    title = PurePath(file_name).stem.replace("_", " ")
    if " " not in title:
        title = title.replace("-", " ")
    return (title[:1].upper() + title[1:])[:MAX_TITLE_LENGTH]
