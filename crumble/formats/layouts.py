"""How the themes in a file are laid out: as its headings say, as it looks, or as its editor says."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.cells import column_name
from crumble.formats.headings import Holds, columns_under, heading, is_header
from crumble.formats.sections import FEWEST_WORDS, read_pieces, stands_out
from crumble.formats.sheets import Table
from crumble.formats.word_lists import split_entries

_LONGEST_LIKELY_LIST = 20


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


def _by_headings(table: Table) -> Layout | None:
    for number, row in enumerate(table, start=1):
        if is_header(row):
            columns = columns_under(row)
            passed_over = any(
                heading(cell) and holds is Holds.SKIP for cell, holds in zip(row, columns, strict=True)
            )
            return Layout(Shape.ROWS, tuple(columns), number, guessed=passed_over)

    # With only one of the two headings, the row must also be the first that could be a header at all.
    filled = [(number, row) for number, row in enumerate(table, start=1) if any(row)]
    number, row = next(((number, row) for number, row in filled if len(_filled(row)) > 1), filled[0])
    columns, body = columns_under(row), table[number:]
    if len(_filled(row)) == 1:
        # A list of spellings may well begin with the word "answer".
        is_heading = Holds.WORDS in columns and _filled(row)[0].upper() != "ANSWER"
        return Layout(Shape.LIST, header=number) if is_heading else None
    if any(":" in cell for cell in row):  # "Theme:" and "Words:" label their own line, and head no column
        return None
    if columns[0] is Holds.THEME and Holds.SKIP in columns:
        # The first unknown heading is taken for the words, with any that differ from it only by a number.
        unnumbered = [cell.rstrip("0123456789 ") for cell in row]
        words_at = columns.index(Holds.SKIP)
        for index in range(words_at, len(row)):
            if unnumbered[index] in ("", unnumbered[words_at]):
                columns[index] = Holds.WORDS
        return Layout(Shape.ROWS, tuple(columns), number, guessed=True)
    if Holds.WORDS in columns and len(_filled(row)) <= FEWEST_WORDS and any(map(any, body)):
        words_at = columns.index(Holds.WORDS)
        for index in range(words_at):
            if columns[index] is Holds.SKIP and _holds_titles(body, index, words_at):
                columns[index] = Holds.THEME
                break
        return Layout(Shape.ROWS, tuple(columns), number, guessed=True)
    return None


def _by_look(table: Table, is_plain_text: bool) -> Layout:
    rows = [row for row in table if any(row)]
    # Columns with no letters, such as a list's numbers, say nothing about the layout.
    lettered = sorted({index for row in rows for index, cell in enumerate(row) if _has_letters(cell)})
    is_running_text = is_plain_text or len(lettered) < 2
    if _has_sections(table, is_running_text):
        return Layout(Shape.SECTIONS, guessed=True)
    if len(lettered) < 2:
        # Titles may still hide in it: in a first line that stands out, or among more words than one list has.
        firsts = [_filled(row)[-1] for row in rows]
        in_doubt = len(firsts) > _LONGEST_LIKELY_LIST or (len(firsts) > 1 and stands_out(*firsts[:2]))
        return Layout(Shape.LIST, guessed=in_doubt)

    first, second = lettered[:2]
    in_rows = Layout(Shape.ROWS, _columns_by_look(rows, first, second), guessed=True)
    in_columns = Layout(Shape.COLUMNS, guessed=True)
    if _has_whole_lists(rows, second) or (len(lettered) == 2 and _holds_titles(rows, first, second)):
        return in_rows
    if len(rows) > 2 and heads_columns(rows[0], rows[1]):
        return in_columns
    if all(stands_out(*_filled(row[first:])[:2]) for row in rows if len(_filled(row[first:])) > 1) and (
        len(rows) > 1 or not is_plain_text
    ):
        return in_rows
    # Nothing marks any titles. In a spreadsheet, go by which way has room for one and a boardful of words.
    long_rows = sum(len(_filled(row)) > FEWEST_WORDS for row in rows)
    if is_plain_text or (long_rows < 2 and len(rows) <= FEWEST_WORDS):
        return Layout(Shape.LIST, guessed=True)
    return in_rows if long_rows > 1 else in_columns


def heads_columns(row: list[str], below: list[str]) -> bool:
    """Whether a row has several titles, each above the first of its words."""
    pairs = [(title, word) for title, word in zip(row, below, strict=False) if title and _has_letters(word)]
    return len(pairs) > 1 and all(stands_out(title, word) for title, word in pairs)


def _has_sections(table: Table, is_running_text: bool) -> bool:
    """In a grid of cells, one line that looks like a title is more likely the title of the whole sheet."""
    if any(_has_whole_lists([row], 1) for row in table):
        return False
    titles = len(
        {piece.line for piece in read_pieces(table) if piece.is_marked or piece.holds is Holds.THEME}
    )
    wide_rows = sum(len(_filled(row)) > 1 for row in table)
    return titles > 0 and (is_running_text or 2 * titles > wide_rows)


def _columns_by_look(rows: Table, titles_at: int, words_at: int) -> tuple[Holds, ...]:
    """After a whole list in one cell, further columns hold something else."""
    columns = [Holds.SKIP] * words_at + [Holds.WORDS]
    columns[titles_at] = Holds.THEME
    if _has_whole_lists(rows, words_at):
        for index in range(words_at + 1, max(map(len, rows))):
            cells = {_cell(row, index).lower() for row in rows} - {""}
            if cells and cells <= set(Difficulty):
                columns.append(Holds.DIFFICULTY)
            else:
                is_dated = cells and all(re.search(r"\d{4}", cell) for cell in cells)
                columns.append(Holds.DATE if is_dated else Holds.SKIP)
    return tuple(columns)


def _holds_titles(rows: Table, index: int, words_at: int) -> bool:
    """A title has a whole list beside it, or else is shared by the rows of its words."""
    titles = {_cell(row, index) for row in rows} - {""}
    are_words = any(map(_has_letters, titles))
    are_shared = 2 * len(titles) < sum(map(any, rows))
    return (are_words and _has_whole_lists(rows, words_at)) or (are_shared and (are_words or len(titles) > 1))


def _has_whole_lists(rows: Table, index: int) -> bool:
    return any(len(split_entries(_cell(row, index))) >= FEWEST_WORDS for row in rows)


def _filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _cell(row: list[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
