"""A spreadsheet, CSV or .xlsx, as rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from itertools import islice

from crumble.errors import Refusal
from crumble.formats.decoding import read_text

MAX_SHEET_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 10_000_000
MAX_ROWS = 5000
MAX_COLUMNS = 1024
_EXCEL_ROWS = 1_048_576
_SEPARATORS = ",;\t|"

Table = list[list[str]]


def read_tables(data: bytes, is_header: Callable[[list[str]], bool]) -> list[Table]:
    """Each sheet that has a header, or the first way to split the lines that has one."""
    if len(data) > MAX_SHEET_BYTES:
        raise Refusal(f"The spreadsheet is too large: the limit is {MAX_SHEET_BYTES // 1_000_000} MB.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("This is an old .xls file, or has a password. Save it as .xlsx or CSV, with none.")
    is_workbook = data.startswith(b"PK\x03\x04")
    tables = _sheets(data) if is_workbook else _splittings(data, is_header)
    return list(islice((table for table in tables if any(map(is_header, table))), None if is_workbook else 1))


def to_csv(table: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue()


@contextmanager
def unpacking(reason: str) -> Iterator[None]:
    """A damaged file can fail in any of the zip, XML and cell readers, with an error of any kind."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        raise Refusal(reason) from None


def _splittings(data: bytes, is_header: Callable[[list[str]], bool]) -> Iterator[Table]:
    unpadded = re.sub(rf'" +(?=[{_SEPARATORS}\r\n]|$)', '"', read_text(data))
    for separator in _SEPARATORS:
        # Strictly, or a quote left open would swallow the next row without a word.
        lines = io.StringIO(unpadded, newline=None)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield _bounded(reader)
        except csv.Error:
            before = unpadded.splitlines()[: reader.line_num - 1]
            if any(is_header(line.split(separator)) for line in before):  # else it is the wrong separator
                raise Refusal(
                    f"A quotation mark is missing or out of place on line {reader.line_num}, or just before."
                ) from None


def _sheets(data: bytes) -> Iterator[Table]:
    from openpyxl import load_workbook  # slow to import; it parses with defusedxml

    with unpacking("The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV."):
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise Refusal(
                f"The spreadsheet is too large: the limit is {MAX_UNPACKED_BYTES // 1_000_000} MB unpacked."
            )
        with warnings.catch_warnings(action="ignore"):  # about styles and features that hold no words
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:10]:
            sheet.reset_dimensions()  # some programs record them wrongly
            yield _bounded(islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS))


def _bounded(rows: Iterable[Sequence[object]]) -> Table:
    table: Table = []
    for row in rows:
        if len(row) > MAX_COLUMNS:
            raise Refusal(f"The spreadsheet is too wide: the limit is {MAX_COLUMNS:,} columns.")
        if len(table) < MAX_ROWS:
            table.append([_text(cell) for cell in row])
        elif any(row):
            raise Refusal(f"The spreadsheet is too long: the limit is {MAX_ROWS:,} rows.")
    while table and not any(table[-1]):
        table.pop()
    return table


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return f"{cell:%Y-%m-%d}"
    return "" if cell is None else str(cell).strip()
