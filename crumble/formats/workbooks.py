"""The cells of an .xlsx workbook, as they looked to whoever saved it."""

import io
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from crumble.errors import Refusal
from crumble.formats.cells import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, NO_SAVED_VALUE, SAME_AS_ABOVE

MAX_SHEETS = 10
_EXCEL_ROWS = 1_048_576

Rows = Iterator[list[object]]


def visible_sheets(data: bytes) -> Iterator[Rows]:
    if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
        raise Refusal(
            f"The spreadsheet is too large: the limit is {MAX_UNPACKED_BYTES // 1_000_000} MB unpacked."
        )
    # This is what `load_workbook` does. The reader also knows which part of the file holds each sheet.
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with warnings.catch_warnings(action="ignore"):  # about styles and features that hold no words
        reader.read()
    parts = {sheet.name: part.target for sheet, part in reader.parser.find_sheets()}
    visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
    for sheet in visible[:MAX_SHEETS]:
        yield _rows(sheet, reader.archive.open(parts[sheet.title]))


def _rows(sheet: Any, xml: IO[bytes]) -> Rows:
    sheet.reset_dimensions()  # some programs record them wrongly
    marks = _marks(xml)
    for number, values in enumerate(islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS), start=1):
        # Excel writes a carriage return as _x000D_, and openpyxl leaves it so.
        row = [unescape(value) if isinstance(value, str) else value for value in values]
        for column, mark in marks.get(number, {}).items():
            row += [None] * (column - len(row))
            row[column - 1] = mark
        yield row


def _marks(xml: IO[bytes]) -> dict[int, dict[int, str]]:
    """By row and column, the cells that openpyxl gives as empty although they are not.

    Only its read-only mode is safe on a large file, and that knows nothing of merged cells. Asked for values,
    it cannot tell an empty cell from a formula that no spreadsheet program has worked out yet.
    """
    marks: dict[int, dict[int, str]] = {}
    merged_cells = 0
    for _, element in iterparse(xml):
        tag = element.tag.rpartition("}")[2]
        if tag == "c" and _is_unsaved_formula(element):
            row, column = coordinate_to_tuple(element.get("r"))
            marks.setdefault(row, {})[column] = NO_SAVED_VALUE
        elif tag == "mergeCell":
            left, top, _, bottom = (edge or 1 for edge in range_boundaries(element.get("ref")))
            below = range(top + 1, min(bottom, MAX_ROWS) + 1)
            merged_cells += len(below)
            if merged_cells > MAX_ROWS * MAX_SHEETS or left > MAX_COLUMNS:
                raise Refusal("The spreadsheet has too many merged cells. Save it as CSV.")
            for row in below:
                marks.setdefault(row, {})[left] = SAME_AS_ABOVE
        elif tag == "row":
            element.clear()
    return marks


def _is_unsaved_formula(cell: Any) -> bool:
    """A formula whose result is empty text has no value either, but is marked as giving text."""
    has_formula = cell.find("{*}f") is not None and cell.get("r")
    return bool(has_formula and not cell.findtext("{*}v") and cell.get("t") != "str")
