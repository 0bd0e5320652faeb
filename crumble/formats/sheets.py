"""A sheet as rows of text, and the limits on its size, whatever kind of file it came from."""

from collections.abc import Iterable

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

Table = list[list[str]]


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise Refusal(f"The spreadsheet is too wide: the limit is {MAX_COLUMNS:,} columns.")
    if rows > MAX_ROWS:
        raise Refusal(f"The spreadsheet is too long: the limit is {MAX_ROWS:,} rows.")
    if rows * columns > MAX_CELLS:
        raise Refusal(f"The spreadsheet is too large: the limit is {MAX_CELLS:,} cells, counting empty ones.")


def to_table(rows: Iterable[list[str]]) -> Table:
    """The rows, tidied and without the empty ones at the end, if they are within the limits."""
    table: Table = []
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
        table.append([cell and _tidied(cell) for cell in row])
    while table and not any(table[-1]):
        table.pop()
    return table


def check_cells(table: Table) -> None:
    for number, row in enumerate(table, start=1):
        if (length := max(map(len, row), default=0)) > MAX_CELL_LENGTH:
            raise Refusal(
                f"A cell in row {number} has {length:,} characters; the limit is {MAX_CELL_LENGTH:,}."
            )


def _tidied(cell: str) -> str:
    # A workbook's escapes can spell half of a character, which no page could show.
    return cell.encode(errors="replace").decode().replace("\0", "").strip()
