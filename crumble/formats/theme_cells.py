"""Gathering the cells that belong to each theme, in each shape of file."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from typing import NamedTuple

from crumble.errors import Refusal
from crumble.formats.cells import column_name
from crumble.formats.headings import Holds, columns_under, heading, is_header
from crumble.formats.layouts import Layout, Shape, heads_columns
from crumble.formats.sections import FEWEST_WORDS, read_pieces
from crumble.formats.sheets import SAME_AS_ABOVE, Table
from crumble.formats.word_lists import split_entries
from crumble.plain_text import theme_key
from crumble.plurals import counted

MAX_REPEATED_CHARACTERS = 500_000
"""What a sheet's ditto marks and merged cells may stand for in all. Each copy has to be read again."""


class Cell(NamedTuple):
    row: int
    """From 1."""
    column: int
    """From 0."""
    text: str

    @property
    def name(self) -> str:
        return f"{column_name(self.column)}{self.row}"


@dataclass
class ThemeCells:
    number: int
    """Of its first row."""
    place: str
    """Where it is, in words. Empty if it is the whole file."""
    cells: defaultdict[Holds, list[Cell]] = field(default_factory=lambda: defaultdict(list))
    notes: list[str] = field(default_factory=list)

    def text(self, holds: Holds) -> str:
        return " ".join(dict.fromkeys(cell.text for cell in self.cells[holds]))

    def listed(self, holds: Holds) -> str | list[str]:
        """A list that is all in one cell is given as text, since it may be parted by spaces."""
        texts = list(dict.fromkeys(cell.text for cell in self.cells[holds] if not cell.text.isdigit()))
        return texts[0] if len(texts) == 1 else texts

    @property
    def is_short(self) -> bool:
        """Too short to be a theme by itself."""
        return len(split_entries(self.listed(Holds.WORDS))) < FEWEST_WORDS


def gather(table: Table, layout: Layout, file_title: str) -> list[ThemeCells]:
    """`file_title` is for a theme that the layout gives no title."""
    if layout.shape is Shape.ROWS:
        return _from_rows(table, layout, file_title)
    if layout.shape is Shape.COLUMNS:
        return _from_columns(table)
    if layout.shape is Shape.SECTIONS:
        return _from_sections(table, file_title)
    whole = _titled(Cell(1, 0, file_title), "")
    words = [cell for row in _rows(table, after=layout.header) for cell in row]
    has_own_title = bool(words) and theme_key(words[0].text) == theme_key(file_title)
    whole.cells[Holds.WORDS] = words[has_own_title:]
    return [whole]


def _rows(table: Table, after: int = 0) -> Iterator[list[Cell]]:
    """The filled cells of each row. A row of dashes is as good as blank, and gives none."""
    for number, row in enumerate(table[after:], start=after + 1):
        cells = [Cell(number, index, text) for index, text in enumerate(row) if text]
        yield cells if any(character.isalnum() for text in row for character in text) else []


def _titled(title: Cell, place: str) -> ThemeCells:
    theme = ThemeCells(title.row, place)
    theme.cells[Holds.THEME].append(title)
    return theme


def _from_columns(table: Table) -> list[ThemeCells]:
    """More columns, with titles of their own, may begin below a blank row."""
    themes: list[ThemeCells] = []
    by_column: dict[int, ThemeCells] = {}
    after_blank, is_wide = True, max(map(len, table)) > 1
    for row in _rows(table):
        if row and not themes and len(row) == 1 and is_wide:
            continue  # the title of the whole sheet
        two_rows = [*table[row[0].row - 1 : row[0].row + 1], []][:2] if row else []
        if row and (not themes or (after_blank and heads_columns(*two_rows))):
            by_column = {title.column: _titled(title, f"Column {column_name(title.column)}") for title in row}
            themes += by_column.values()
        else:
            for cell in row:
                if cell.column not in by_column:
                    themes.append(ThemeCells(cell.row, f"Column {column_name(cell.column)}"))
                    by_column[cell.column] = themes[-1]
                by_column[cell.column].cells[Holds.WORDS].append(cell)
        after_blank = not row
    # A column with cells but no words in them holds only the numbers of the list beside it.
    return [theme for theme in themes if theme.listed(Holds.WORDS) or not theme.cells[Holds.WORDS]]


def _from_sections(table: Table, file_title: str) -> list[ThemeCells]:
    themes: list[ThemeCells] = []
    for line, holds, text, _ in read_pieces(table):
        if holds is Holds.THEME or not themes:
            themes.append(
                _titled(Cell(line, 0, text if holds is Holds.THEME else file_title), f"Line {line}")
            )
        if holds is not Holds.THEME:
            themes[-1].cells[holds].append(Cell(line, 0, text))
    # Titles with nothing under them at the top are those of the whole file.
    return list(dropwhile(lambda theme: not theme.cells[Holds.WORDS], themes)) or themes


def _from_rows(table: Table, layout: Layout, file_title: str) -> list[ThemeCells]:
    """Each row is a theme, unless it only carries on the words of an earlier one."""
    themes: list[ThemeCells] = []
    by_title: dict[str, ThemeCells] = {}
    untitled_rows: defaultdict[int, list[int]] = defaultdict(list)
    above: ThemeCells | None = None
    runs_down = False  # whether the words of the theme above go down the page, a few to a row

    for row, is_merged in _read_rows(table, layout, file_title):
        title = row.text(Holds.THEME)
        same_title = by_title.get(theme_key(title))
        if above and is_merged and _agree(above, row):
            _join(above, row)
        elif same_title and row.is_short and _agree(same_title, row):
            above = _join(same_title, row)
        elif above and not title and runs_down and row.is_short and _agree(above, row):
            untitled_rows[_join(above, row).number].append(row.number)
        else:
            if above and not title:
                earlier = above.text(Holds.THEME)[:80]
                row.notes.append(f"If these words belong to “{earlier}”, put that title on this row too.")
            themes.append(row)
            if title:
                above = by_title[theme_key(title)] = row
                runs_down = row.is_short

    for theme in themes:
        if numbers := untitled_rows[theme.number]:
            span = f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else numbers[0]
            theme.notes.append(f"This takes in {counted(len(numbers), 'row')} with no title ({span}).")
    return themes


def _read_rows(table: Table, layout: Layout, file_title: str) -> Iterator[tuple[ThemeCells, bool]]:
    """Each row's cells by what they hold, and whether its title is merged with the one above."""
    last_in_column: dict[int, Cell] = {}
    repeated = 0
    for cells in _rows(table, after=layout.header):
        if not cells:
            continue
        number = cells[0].row
        if _is_another_header(table[number - 1], table[layout.header - 1] if layout.header else []):
            if table[number - 1] != table[layout.header - 1]:
                layout = replace(layout, columns=tuple(columns_under(table[number - 1])))
            continue

        row, is_merged = ThemeCells(number, f"Row {number}"), False
        for cell in cells:
            holds = layout.holds(cell.column)
            if cell.text in (SAME_AS_ABOVE, '"'):  # merged, or typed as a ditto mark
                is_merged |= holds is Holds.THEME
                if holds is not Holds.SKIP and cell.column in last_in_column:
                    repeated += len(last_in_column[cell.column].text)
            else:
                last_in_column[cell.column] = cell
            if holds is not Holds.SKIP and cell.column in last_in_column:
                row.cells[holds].append(last_in_column[cell.column])
        if repeated > MAX_REPEATED_CHARACTERS:
            raise Refusal(
                f"By row {number}, ditto marks and merged cells repeat too much: "
                f"the limit is {MAX_REPEATED_CHARACTERS:,} characters."
            )
        if any(row.cells.values()):
            if Holds.THEME not in layout.columns:
                row.cells[Holds.THEME].append(Cell(number, 0, file_title))
            yield row, is_merged


def _is_another_header(row: list[str], first_header: list[str]) -> bool:
    """A theme's own words may include "topic" and "answer", so every cell must be a heading."""
    return all(heading(cell) or cell in first_header for cell in row if cell) and is_header(row)


def _agree(theme: ThemeCells, row: ThemeCells) -> bool:
    """A row with a date or difficulty of its own is a theme of its own."""
    return all(row.text(holds) in ("", theme.text(holds)) for holds in (Holds.DATE, Holds.DIFFICULTY))


def _join(theme: ThemeCells, row: ThemeCells) -> ThemeCells:
    for holds in (Holds.WORDS, Holds.ALSO_FITS, Holds.BYLINE, Holds.NOTE):
        theme.cells[holds] += row.cells[holds]
    for holds in (Holds.DATE, Holds.DIFFICULTY):
        theme.cells[holds] = theme.cells[holds] or row.cells[holds]
    return theme
