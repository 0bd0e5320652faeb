"""The cells of a file as rows of text, and the limits on their size, whatever kind of file it is."""

from collections.abc import Iterable
from typing import NamedTuple

from crumble.errors import Refusal

MAX_SHEET_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 10_000_000
MAX_ROWS = 5000
MAX_COLUMNS = 1024
MAX_CELLS = 1_000_000
"""In the rectangle that holds them all, empty or not."""
MAX_CELL_LENGTH = 100_000

SAME_AS_ABOVE = "〃"
"""Stands for a cell that is merged with the one above it."""
NO_SAVED_VALUE = "#FORMULA!"
"""Stands for a formula whose value was not saved."""

Cells = list[list[str]]


class Source(NamedTuple):
    """A text, or one sheet of a workbook, before anything is guessed about what it holds."""

    cells: Cells
    lines: list[str]
    """The same rows uncut, in case they are running text."""
    hidden: frozenset[int] = frozenset()
    """The numbers of the rows that a spreadsheet program would not show."""
    notes: tuple[str, ...] = ()


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise Refusal(f"The spreadsheet is too wide: the limit is {MAX_COLUMNS:,} columns.")
    if rows > MAX_ROWS:
        raise Refusal(f"The spreadsheet is too long: the limit is {MAX_ROWS:,} rows.")
    if rows * columns > MAX_CELLS:
        raise Refusal(f"The spreadsheet is too large: the limit is {MAX_CELLS:,} cells, counting empty ones.")


def to_cells(rows: Iterable[list[str]]) -> Cells:
    """The rows, tidied and without the empty ones at the end, if they are within the limits."""
    cells: Cells = []
    characters = width = 0
    for number, row in enumerate(rows, start=1):
        if number > MAX_ROWS and not any(row):
            continue
        width = max(width, len(row))
        check_size(number if any(row) else 0, width)
        # A workbook stores a repeated text once, so a small one can stand for a great deal.
        characters += sum(map(len, row))
        if characters > MAX_UNPACKED_BYTES:
            raise Refusal(f"The spreadsheet is too large: the limit is {MAX_UNPACKED_BYTES:,} characters.")
        cells.append([cell and _tidied(cell) for cell in row])
    while cells and not any(cells[-1]):
        cells.pop()
    return cells


def check_cells(cells: Cells) -> None:
    for number, row in enumerate(cells, start=1):
        if (length := max(map(len, row), default=0)) > MAX_CELL_LENGTH:
            raise Refusal(
                f"A cell in row {number} has {length:,} characters; the limit is {MAX_CELL_LENGTH:,}."
            )


def _tidied(cell: str) -> str:
    # A workbook's escapes can spell half of a character, which no page could show.
    return cell.encode(errors="ignore").decode().replace("\0", "").strip()
