"""How a dry run's page carries its files on to the next step.

Each file goes back exactly as it came, so whatever passed the dry run is read in just the same way again.
Its text is on the page too, to be mended there, and takes the file's place only if it was changed.
"""

import binascii
import re
from base64 import b64decode, b64encode
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from starlette.datastructures import UploadFile

from crumble.errors import Refusal
from crumble.formats.cells import column_name
from crumble.formats.headings import Holds
from crumble.formats.layouts import Layout, Shape, read_columns
from crumble.formats.sheets import SAME_AS_ABOVE
from crumble.formats.theme_spreadsheet import ThemeSheet
from crumble.formats.uploads import MAX_FILES, MAX_NAME_LENGTH, Upload
from crumble.services.tokens import digest
from crumble.web.routes.desk.admin_request import Desk

MAX_TEXT_BYTES = 500_000
"""Of all the files together. Past this, a file is mended in the program that made it."""
MAX_COLUMNS_OFFERED = 40


class Column(NamedTuple):
    name: str
    sample: str
    holds: Holds


class Carried(NamedTuple):
    original: str
    text: str
    text_digest: str
    columns: list[Column]


def to_carry(uploads: Sequence[Upload]) -> list[Carried]:
    carried, room = [], MAX_TEXT_BYTES
    for upload in uploads:
        text = upload.text if len(upload.text.encode()) <= room else ""
        room -= len(text.encode())
        columns = _columns(upload.sheet) if upload.sheet else []
        carried.append(Carried(b64encode(upload.data).decode(), text, _digest(text), columns))
    return carried


async def received(desk: Desk) -> tuple[list[tuple[str, bytes]], list[Layout | None]]:
    """The files in a form, newly chosen or carried, and any layout that the editor chose for each."""
    files = [
        (_tidy(part.filename), await part.read())
        for part in desk.form.getlist("files")
        if isinstance(part, UploadFile) and part.filename
    ]
    layouts: list[Layout | None] = [None] * len(files)
    fields = list(zip_longest(*map(desk.texts, ("name", "text", "text_digest", "original")), fillvalue=""))
    if len(fields) > MAX_FILES:
        raise Refusal(f"That is {len(fields)} files; the limit is {MAX_FILES} at a time.")
    left_out = set(desk.numbers("leave_out"))
    for index, (name, text, text_digest, original) in enumerate(fields):
        if index not in left_out:
            is_unchanged = _digest(text) == text_digest
            files.append((_tidy(name), _decoded(original) if is_unchanged else text.encode(errors="replace")))
            layouts.append(_chosen_layout(desk, index))
    return files, layouts


def _columns(sheet: ThemeSheet) -> list[Column]:
    """Those that an editor might want to speak for. A list in the last of them runs on through the rest."""
    if sheet.layout is None:
        return []
    width = max(map(len, sheet.table))
    offered = min(width, max(len(sheet.layout.columns), 4), MAX_COLUMNS_OFFERED)
    rows = [row for row in sheet.table[max(sheet.layout.header - 1, 0) :] if any(row)][:3]
    samples = [
        [row[index][:30] for row in rows if index < len(row) and row[index] not in ("", SAME_AS_ABOVE)]
        for index in range(offered)
    ]
    holds = (
        sheet.layout.holds if sheet.layout.columns else Layout(Shape.ROWS, (Holds.THEME, Holds.WORDS)).holds
    )
    return [
        Column(column_name(index), " · ".join(cells), holds(index)) for index, cells in enumerate(samples)
    ]


def _chosen_layout(desk: Desk, index: int) -> Layout | None:
    shape = desk.text(f"shape-{index}")
    return (
        Layout(Shape(shape), read_columns(desk.texts(f"columns-{index}"))) if shape in list(Shape) else None
    )


def _tidy(name: str) -> str:
    return "".join(filter(str.isprintable, re.split(r"[\\/]", name)[-1]))[-MAX_NAME_LENGTH:]


def _digest(text: str) -> str:
    """A browser changes the line ends of whatever is in a text box."""
    return digest(text.replace("\r\n", "\n").replace("\r", "\n"))


def _decoded(original: str) -> bytes:
    try:
        return b64decode(original)
    except (binascii.Error, ValueError):
        raise Refusal("The page did not send its files back whole. Upload them again.") from None
