"""Making .xlsx files, sound and otherwise."""

import io
import zipfile

from openpyxl import Workbook
from openpyxl.xml.constants import SHEET_MAIN_NS

SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, merged=()):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    book.save(data)
    return data.getvalue()


def repacked(data, name, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return packed.getvalue()


def repeating(text, rows):
    """A workbook that stores a text once and shows it on many rows, as Excel does."""
    data = repacked(
        workbook([["theme", "words"], *[["Birds", 0]] * rows]),
        SHEET,
        lambda xml: xml.replace(b't="n"', b't="s"'),
    )
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/once.xml" ContentType="{kind}"/><Override'.encode()
    packed = io.BytesIO(
        repacked(data, "[Content_Types].xml", lambda xml: xml.replace(b"<Override", listed, 1))
    )
    with zipfile.ZipFile(packed, "a") as book:
        book.writestr("xl/once.xml", f'<sst xmlns="{SHEET_MAIN_NS}"><si><t>{text}</t></si></sst>')
    return packed.getvalue()
