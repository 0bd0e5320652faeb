"""A spreadsheet, CSV or .xlsx, as rows of text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from crumble.errors import Refusal
from crumble.formats.decoding import read_text
from crumble.formats.sheets import MAX_SHEET_BYTES, Table, check_cells, to_table

_SEPARATORS = ",;\t|"
csv.field_size_limit(MAX_SHEET_BYTES)  # or a long cell would look like a quote left open


def read_tables(data: bytes, is_header: Callable[[list[str]], bool]) -> list[Table]:
    """Each sheet of a workbook. Text is split in the first way that has a header, or else the likeliest."""
    if len(data) > MAX_SHEET_BYTES:
        raise Refusal(f"The spreadsheet is too large: the limit is {MAX_SHEET_BYTES // 1_000_000} MB.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("This is an old .xls file, or has a password. Save it as .xlsx or CSV, with none.")
    if is_workbook(data):
        tables = [sheet for sheet in _sheets(data) if sheet]
    else:
        tables = _split_text(read_text(data), is_header)
    for table in tables:
        check_cells(table)
    return tables


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def column_name(index: int) -> str:
    """As a spreadsheet shows it: 0 is A, and 26 is AA."""
    before, letter = divmod(index, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def to_csv(table: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue()


@contextmanager
def unpacking(reason: str) -> Iterator[None]:
    """A damaged file can fail in any of the zip, XML and cell readers, with an error of any kind."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception:
        raise Refusal(reason) from None


def _split_text(text: str, is_header: Callable[[list[str]], bool]) -> list[Table]:
    unpadded = re.sub(rf'" ++(?=[{_SEPARATORS}\r\n]|$)', '"', text)
    tables, bad_quotes = {}, None
    for separator in _SEPARATORS:
        # Strictly, or a quote left open would swallow the next row without a word.
        lines = io.StringIO(unpadded, newline=None)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            tables[separator] = to_table(reader)
        except csv.Error:
            bad_quotes = Refusal(
                f"A quotation mark is missing or out of place on line {reader.line_num}, or just before."
            )
            before = unpadded.splitlines()[: reader.line_num - 1]
            if any(is_header(line.split(separator)) for line in before):
                raise bad_quotes from None
            continue  # it may only be the wrong separator
        if any(map(is_header, tables[separator])):
            return [tables[separator]]

    # Commas also part the words inside a cell, so they lose a tie with any other separator.
    in_order = [tables[separator] for separator in sorted(tables, key=lambda separator: separator == ",")]
    likeliest = max(in_order, key=_rows_split_cleanly, default=[])
    if bad_quotes and not _rows_split_cleanly(likeliest):
        raise bad_quotes
    return [likeliest] if likeliest else []


def _rows_split_cleanly(table: Table) -> int:
    """The wrong separator leaves a row whole, or cuts through its quotes."""
    return sum(len(row) > 1 and not any(cell.count('"') % 2 for cell in row) for row in table)


def _sheets(data: bytes) -> list[Table]:
    from crumble.formats.workbooks import visible_sheets  # openpyxl is slow to import

    with unpacking("The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV."):
        return list(visible_sheets(data))
