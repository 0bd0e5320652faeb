"""The cells of an .xlsx workbook, as they looked to whoever saved it.

openpyxl's own reader builds an object for every row and style, used or not, which takes many seconds for a
small file. Its quicker mode knows nothing of merged cells, or of formulas that were never worked out.
"""

import io
import posixpath
from collections.abc import Iterator
from datetime import date
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser, fromstring
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import PKG_REL_NS, REL_NS, SHARED_STRINGS, SHEET_MAIN_NS, STYLES_TYPE

from crumble.errors import Refusal
from crumble.formats.cell_limits import (
    MAX_CELLS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    NO_SAVED_VALUE,
    SAME_AS_ABOVE,
    Source,
    check_size,
    to_cells,
)

MAX_SHEETS = 10
MAX_MERGED_CELLS = 50_000
_LONGEST_NUMBER_FORMAT = 255  # Excel's own limit

_IN = f"{{{SHEET_MAIN_NS}}}"

Filled = dict[tuple[int, int], str]
"""By row and column, both from 1."""


def visible_sheets(data: bytes) -> Iterator[Source]:
    workbook, in_all = _Workbook(data), 0
    for part in workbook.visible_parts()[:MAX_SHEETS]:
        sheet = workbook.read(part)
        cells = workbook.filled_cells(sheet)
        cells |= _merged_cells(sheet)
        widths = dict(sorted(cells))
        height, width = max(widths, default=0), max(widths.values(), default=0)
        check_size(height, width)
        if (in_all := in_all + height * width) > MAX_CELLS:
            raise Refusal(f"The workbook is too large: the limit is {MAX_CELLS:,} cells in all its sheets.")
        rows = to_cells(
            [cells.get((row, column), "") for column in range(1, widths.get(row, 0) + 1)]
            for row in range(1, height + 1)
        )
        hidden = (number for number, row in _numbered_rows(sheet) if row.get("hidden") in ("1", "true"))
        yield Source(rows, [", ".join(filter(None, row)) for row in rows], frozenset(hidden))


def _numbered_rows(sheet: Element) -> Iterator[tuple[int, Element]]:
    """Each row with its number. A row that does not say where it is comes next after the last."""
    number = 0
    for row in sheet.iter(f"{_IN}row"):
        number = int(float(row.get("r", number + 1)))
        yield number, row


class _WithoutEntities(TreeBuilder):
    """Refuses XML that has a document type.

    Only a document type can declare entities, by which a few bytes may stand for gigabytes.
    """

    def doctype(self, *_: object) -> NoReturn:
        raise ValueError("No part of a workbook has a document type.")


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self._archive = ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in self._archive.infolist()) > MAX_UNPACKED_BYTES:
            raise Refusal(
                f"The spreadsheet is too large: the limit is {MAX_UNPACKED_BYTES // 1_000_000} MB unpacked."
            )
        listed = self.read("[Content_Types].xml")
        parts = {each.get("ContentType", ""): each.get("PartName", "") for each in listed}
        self._path = next((parts[kind] for kind in parts if kind.endswith(".main+xml")), "")
        self._path = self._path or "/xl/workbook.xml"
        self._book = self.read(self._path)
        is_mac = any(each.get("date1904") in ("1", "true") for each in self._book.iter(f"{_IN}workbookPr"))
        self._epoch = MAC_EPOCH if is_mac else WINDOWS_EPOCH
        texts, styles = (
            self.read(parts[kind]) if kind in parts else Element("") for kind in (SHARED_STRINGS, STYLES_TYPE)
        )
        self._texts = [_text_in(each) for each in texts.findall(f"{_IN}si")]
        self._date_styles = _date_styles(styles)

    def read(self, path: str) -> Element:
        part = self._archive.getinfo(path.lstrip("/"))
        xml = self._archive.open(part).read(part.file_size)  # it may unpack to more than it says
        return fromstring(xml, XMLParser(target=_WithoutEntities()))

    def visible_parts(self) -> list[str]:
        folder, name = posixpath.split(self._path)
        relations = self.read(posixpath.join(folder, "_rels", f"{name}.rels"))
        paths = {
            relation.get("Id"): posixpath.normpath(posixpath.join(folder, relation.attrib["Target"]))
            for relation in relations.iter(f"{{{PKG_REL_NS}}}Relationship")
            if relation.get("Type") == f"{REL_NS}/worksheet"  # and not a chart
        }
        [sheets] = self._book.findall(f"{_IN}sheets")
        visible = (each.get(f"{{{REL_NS}}}id") for each in sheets if each.get("state") in (None, "visible"))
        return list(dict.fromkeys(paths[relation] for relation in visible if relation in paths))

    def filled_cells(self, sheet: Element) -> Filled:
        """The text of each cell that has any.

        A cell that does not say where it is comes next after the last.
        """
        cells: Filled = {}
        for row, line in _numbered_rows(sheet):
            column = 0
            for cell in line:
                name = cell.get("r")
                column = coordinate_to_tuple(name)[1] if name else column + 1
                if len(cell) and (text := self._shown_in(cell)):
                    check_size(row, column)
                    cells[row, column] = text
        return cells

    def _shown_in(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(f"{_IN}v")
        if kind == "inlineStr":
            return "".join(map(_text_in, cell.findall(f"{_IN}is")))
        if not value:
            # A formula whose result is empty text has no value either, but is marked as giving text.
            return NO_SAVED_VALUE if cell.find(f"{_IN}f") is not None and kind != "str" else ""
        match kind:
            case "s":
                return self._texts[int(value)]
            case "b":
                return str(bool(int(value)))
            case "d":
                return value.partition("T")[0]
            case "n" if int(cell.get("s") or 0) in self._date_styles:
                return self._as_date(float(value))
            case "n":
                return value if value.lstrip("-").isdigit() else str(float(value))
        return unescape(value)

    def _as_date(self, number: float) -> str:
        try:
            moment = from_excel(number, self._epoch)
        except (OverflowError, ValueError):
            return "#VALUE!"
        return f"{moment:%Y-%m-%d}" if isinstance(moment, date) else str(moment)


def _text_in(element: Element) -> str:
    """An element's text, which may be in runs of different styles. Excel writes a return as _x000D_."""
    return unescape("".join(run.findtext(f"{_IN}t", "") for run in [element, *element.findall(f"{_IN}r")]))


def _date_styles(styles: Element) -> set[int]:
    """The numbers of the styles that show a number as a date."""
    formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    for each in styles.iterfind(f"{_IN}numFmts/{_IN}numFmt"):
        formats[each.attrib["numFmtId"]] = each.attrib["formatCode"][:_LONGEST_NUMBER_FORMAT]
    dates = {number for number, code in formats.items() if is_date_format(code)}
    listed = styles.iterfind(f"{_IN}cellXfs/{_IN}xf")
    return {number for number, style in enumerate(listed) if style.get("numFmtId") in dates}


def _merged_cells(sheet: Element) -> Filled:
    """A ditto mark for each cell below the top of a merged block."""
    cells: Filled = {}
    count = 0
    for block in sheet.iter(f"{_IN}mergeCell"):
        left, top, _, bottom = (edge or 1 for edge in range_boundaries(block.attrib["ref"]))
        below = range(top + 1, min(bottom, MAX_ROWS) + 1)
        if (count := count + max(len(below), 1)) > MAX_MERGED_CELLS:
            raise Refusal("The spreadsheet has too many merged cells. Save it as CSV.")
        cells |= {(row, left): SAME_AS_ABOVE for row in below}
    return cells
