"""A file, whether text or .xlsx, cut into cells."""

import csv
import html
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from crumble.errors import Refusal
from crumble.formats.cell_limits import MAX_ROWS, MAX_SHEET_BYTES, Cells, Source, check_cells, to_cells
from crumble.formats.decoding import decode
from crumble.formats.headings import is_header
from crumble.formats.typed_columns import with_tabs

_SEPARATORS = "\t;|,"
"""Commas also part the words inside a cell, so they come last, and lose a tie."""
_CARDS_ON_ONE_LINE = re.compile(r"(?:[^,;\t\n]+(?:\t[^;\t\n]+|,[^\s,;][^,;\t\n]*)(?:;|$)){3,}")
"""A flashcard export with semicolons between its cards: "perro,dog;gato,cat;pez,fish"."""
csv.field_size_limit(MAX_SHEET_BYTES)  # or a long cell would look like a quote left open


def read_sources(given: bytes | str) -> list[Source]:
    """The cells of each sheet of a workbook, or else of the one text, which may have been typed."""
    if len(given) > MAX_SHEET_BYTES:
        raise Refusal(f"The spreadsheet is too large: the limit is {MAX_SHEET_BYTES // 1_000_000} MB.")
    if isinstance(given, str):
        sources = [_split_text(given, ())]
    elif given.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("This is an old .xls file, or has a password. Save it as .xlsx or CSV, with none.")
    else:
        sources = _sheets(given) if is_workbook(given) else [_split_text(*decode(given))]
    for source in sources:
        check_cells(source.cells)
    return sources


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def column_name(index: int) -> str:
    """A column's letters, as a spreadsheet shows them: 0 is A, and 26 is AA."""
    before, letter = divmod(index, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


@contextmanager
def unpacking(reason: str) -> Iterator[None]:
    """Turn any error into a Refusal: a damaged file can fail in the zip, XML or cell code in any way."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception:
        raise Refusal(reason) from None


def _split_text(text: str, notes: tuple[str, ...]) -> Source:
    """Cut text into cells at the separator that gives a row of headings, or else that splits most rows."""
    if "\n#html:true" in text[:200]:  # a flashcard export that keeps its cards' styling
        text = html.unescape(re.sub(r"</?\w[^<>]{0,200}>", "", re.sub(r"<br ?/?>|</div>", " ", text)))
    text = re.sub(r'" ++(?=[;|,\t\r\n]|$)', '"', text.lstrip("\ufeff").rstrip())
    if _CARDS_ON_ONE_LINE.fullmatch(text):
        text = text.replace(";", "\n")
    lines = list(io.StringIO(text, newline=None))
    tabbed = with_tabs(lines[:MAX_ROWS]) + lines[MAX_ROWS:]
    splittings = (_split(tabbed if separator == "\t" else lines, separator) for separator in _SEPARATORS)
    cells, fault = max(splittings, key=_likelihood)
    if fault:
        raise Refusal(fault)
    uncut = [line.rstrip(f"{_SEPARATORS} ") for [line] in to_cells([line.strip()] for line in tabbed)]
    return Source(cells, uncut, notes=notes)


def _split(lines: list[str], separator: str) -> tuple[Cells, str]:
    """The cells, and any fault in their quoting."""
    # Strictly, or a quote left open would swallow the next row without a word.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return to_cells(reader), ""
    except csv.Error:
        fault = f"A quotation mark is missing or out of place on line {reader.line_num}, or just before."
        # Pasted text has no quoted cells, and a sentence in it may begin with speech.
        has_quoted_cells = separator != "\t" and any(f'{separator}"' in line for line in lines)
        return to_cells(line.split(separator) for line in lines), fault if has_quoted_cells else ""


def _likelihood(splitting: tuple[Cells, str]) -> tuple[bool, int, bool]:
    """How likely a separator is to be the right one.

    The wrong separator leaves a row whole, or cuts through its quotes.
    """
    cells, fault = splitting
    split_cleanly = sum(len(row) > 1 and not any(cell.count('"') % 2 for cell in row) for row in cells)
    return any(map(is_header, cells)), split_cleanly, not fault


def _sheets(data: bytes) -> list[Source]:
    from crumble.formats.workbooks import visible_sheets  # openpyxl is slow to import

    with unpacking("The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV."):
        return list(visible_sheets(data))
