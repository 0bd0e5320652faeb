"""The lists that a sheet holds. Nothing is guessed about its cells: each is what its column's role says."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

from crumble.engine.answers import MAX_CLUE_LENGTH, MAX_WRITTEN_LENGTH, Answer
from crumble.errors import Refusal
from crumble.formats.cell_limits import NO_SAVED_VALUE, SAME_AS_ABOVE
from crumble.formats.cells import column_name
from crumble.formats.headings import Role
from crumble.formats.sheets import Layout, Sheet
from crumble.formats.word_lists import (
    FEWEST_WORDS,
    SPREADSHEET_ERROR,
    are_numbered,
    check_lengths,
    has_letters,
    is_list,
    left_out_of,
    split_entries,
)
from crumble.plain_text import theme_key
from crumble.plurals import counted

MAX_REPEATED_CHARACTERS = 500_000
"""What a sheet's ditto marks and merged cells may stand for in all. Each copy has to be read again."""
BLANK = "____"


class Cell(NamedTuple):
    row: int
    """Its row's place in the sheet."""
    name: str
    """As a spreadsheet has it, such as C2."""
    text: str


@dataclass
class WordList:
    """The cells of one theme."""

    place: str
    """Where it begins, in words. Empty if it is the whole file."""
    rows: list[int]
    """Their places in the sheet."""
    cells: defaultdict[Role, list[Cell]] = field(default_factory=lambda: defaultdict(list))
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def text(self, role: Role) -> str:
        return " ".join(dict.fromkeys(cell.text for cell in self.cells[role]))

    def entries(self, role: Role) -> list[tuple[Cell, str]]:
        """Each entry in the columns of one role, with its cell.

        Spaces part the entries of a whole list in one cell, and never those of a cell among many.
        """
        cells = [cell for cell in self.cells[role] if has_letters(cell.text)]
        texts = [cell.text for cell in cells]
        check_lengths(texts)
        is_alone = len(cells) == 1 and bool(self.place) and not self.cells[Role.CLUES]
        is_numbered = None if is_alone else are_numbered(texts)
        clued = {cell.row for cell in self.cells[Role.CLUES] if role is Role.WORDS}
        return [
            (cell, entry)
            for cell in cells
            for entry in split_entries(
                cell.text if is_alone or is_list(cell.text) else [cell.text],
                is_numbered,
                has_clue=cell.row in clued,
            )
        ]

    def answers(self) -> list[Answer]:
        """Each entry with its row's clue."""
        clues = {cell.row: cell.text for cell in reversed(self.cells[Role.CLUES])}
        entries = self.entries(Role.WORDS)
        return [Answer.typed(entry, blanked(clues.get(cell.row, ""), entry)) for cell, entry in entries]

    @property
    def is_short(self) -> bool:
        """Whether it has too few words to be a theme by itself."""
        texts = [cell.text for cell in self.cells[Role.WORDS]]
        return len(split_entries(texts[0] if len(texts) == 1 else texts)) < FEWEST_WORDS

    def take_in(self, other: "WordList") -> "WordList":
        self.rows += other.rows
        self.notes += other.notes
        self.faults += other.faults
        for role, cells in other.cells.items():
            if role not in (Role.THEME, Role.DATE, Role.DIFFICULTY) or not self.cells[role]:
                self.cells[role] += cells
        return self

    def agrees_with(self, other: "WordList") -> bool:
        """Whether the two can be one theme: they do not differ in date or difficulty."""
        pairs = ((self.cells[role], other.cells[role]) for role in (Role.DATE, Role.DIFFICULTY))
        return all(ours[0].text == theirs[0].text for ours, theirs in pairs if ours and theirs)


def blanked(clue: str, written: str) -> str:
    """A clue that does not give its answer away. A translation that is the same word is left as it is."""
    if not clue or len(written) > MAX_WRITTEN_LENGTH or len(clue) > 2 * MAX_CLUE_LENGTH or " " not in clue:
        return clue
    endings = "(s|es|d|ed|ing)?" if len(written) > 3 else "s?"
    answer = re.sub("['’]", "['’]", re.escape(written))
    hidden = re.sub(
        rf"(?<!\w){answer}(?={endings}(?!\w))", BLANK, normalize("NFC", clue), flags=re.IGNORECASE
    )
    return hidden if has_letters(hidden) else clue


def lists_in(sheet: Sheet) -> list[WordList]:
    """A sheet's lists. Each row is a theme, unless it only carries on the words of an earlier one."""
    if Role.WORDS not in sheet.roles:
        raise Refusal("Say which column holds the words.")
    lists: list[WordList] = []
    by_title: dict[str, WordList] = {}
    untitled: defaultdict[int, list[int]] = defaultdict(list)
    above: WordList | None = None
    runs_down = False  # whether the words of the theme above go down the page, a few to a row

    for row, is_merged in _rows(sheet):
        title = row.text(Role.THEME)
        same_title = by_title.get(theme_key(title))
        if above and is_merged and above.agrees_with(row):
            above.take_in(row)
        elif same_title and row.is_short and same_title.agrees_with(row):
            above = same_title.take_in(row)
        elif above and not title and runs_down and row.is_short and above.agrees_with(row):
            untitled[above.take_in(row).rows[0]].append(sheet.rows[row.rows[0]].number)
        else:
            if above and not title:
                earlier = above.text(Role.THEME)[:80]
                row.notes.append(f"If these words belong to “{earlier}”, put that title on this row too.")
            lists.append(row)
            if title or Role.THEME not in sheet.roles:
                above = by_title[theme_key(title)] = row
                runs_down = row.is_short

    for each in lists:
        if numbers := untitled[each.rows[0]]:
            span = f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else numbers[0]
            each.notes.append(f"This takes in {counted(len(numbers), 'row')} with no title ({span}).")
        if Role.THEME not in sheet.roles and len(lists) == 1:
            each.place = ""
        _take_out_errors(each)
    return lists


def _rows(sheet: Sheet) -> Iterator[tuple[WordList, bool]]:
    """Each row's cells by their roles, and whether its title is merged with the one above."""
    last_in_column: dict[int, str] = {}
    repeated = 0
    for place, row in enumerate(sheet.rows):
        found = WordList(sheet.place_of(row), [place])
        is_merged = Role.THEME not in sheet.roles and sheet.layout is not Layout.ROWS
        for index, (text, role) in enumerate(zip(row.cells, sheet.roles, strict=False)):
            if not text or role is Role.SKIP:
                continue
            if text in (SAME_AS_ABOVE, '"'):  # merged, or typed as a ditto mark
                is_merged |= role is Role.THEME
                repeated += len(text := last_in_column.get(index, ""))
            last_in_column[index] = text
            found.cells[role].append(Cell(place, f"{column_name(index)}{row.number}", text))
        if repeated > MAX_REPEATED_CHARACTERS:
            raise Refusal(
                f"By row {row.number}, ditto marks and merged cells repeat too much: "
                f"the limit is {MAX_REPEATED_CHARACTERS:,} characters."
            )
        if found.cells and not row.left_out:
            if Role.THEME not in sheet.roles:
                found.cells[Role.THEME].append(Cell(place, "", sheet.title))
            yield found, is_merged


def _take_out_errors(listed: WordList) -> None:
    """Remove the cells of broken formulas, and report each. A list can do without a word or a clue."""
    for role, cells in listed.cells.items():
        errors = dict.fromkeys(cell for cell in cells if SPREADSHEET_ERROR.fullmatch(cell.text))
        for cell in errors:
            if cell.text == NO_SAVED_VALUE:
                listed.faults.append(
                    f"Cell {cell.name} holds a formula with no saved value. "
                    "Open the workbook in a spreadsheet program and save it again."
                )
            elif role is Role.CLUES or (role.is_list and len(errors) < len(cells)):
                listed.notes.append(f"Cell {cell.name} holds the error {cell.text}, so it was left out.")
            else:
                listed.faults.append(f"Cell {cell.name} holds the error {cell.text}.")
        cells[:] = [cell for cell in cells if cell not in errors]
    text = "\n".join(cell.text for role in (Role.WORDS, Role.ALSO_FITS) for cell in listed.cells[role])
    listed.notes += left_out_of(text)
