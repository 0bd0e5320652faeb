"""Whatever an admin hands over, read as a board or as themes, with its faults kept rather than raised."""

import io
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple
from zipfile import ZipFile

from crumble.engine.board import WORD_COUNTS, Board
from crumble.errors import Refusal
from crumble.formats.board_file import BoardFile, FaultyBoard, board_from_fields
from crumble.formats.cell_limits import MAX_SHEET_BYTES
from crumble.formats.cells import is_workbook, unpacking
from crumble.formats.decoding import read_text
from crumble.formats.json_file import MAX_FILE_BYTES, Fields
from crumble.formats.reader import read_sheet
from crumble.formats.sheets import Corrections, Sheet
from crumble.formats.theme_spreadsheet import MAX_THEMES, Themes, theme_row, themes_in

MAX_FILES = 100
MAX_UPLOAD_BYTES = 2_000_000
MAX_NAME_LENGTH = 100
"""Only the end of a longer file name is kept."""
_BOARD_IN_ZIP = r"(?i)(.*/)?[^./][^/]*\.json"  # not the hidden copies that macOS adds
_BEFORE_JSON = b" \t\r\n\x00\xef\xbb\xbf\xff\xfe"  # space, and byte-order marks


class GivenFile(NamedTuple):
    """A file, and what has been said about its sheet."""

    name: str
    data: bytes
    said: Corrections = Corrections()


@dataclass(frozen=True)
class Upload:
    name: str
    text: str
    """The file as text, to be mended and sent again. Empty if there is none."""
    file: BoardFile | None = None
    sheet: Sheet | None = None
    themes: Themes | None = None
    """Those of its sheet, or the one in a theme file."""
    faults: Sequence[str] = ()
    faulty_board: Board | None = None
    data: bytes = b""
    """The file just as it came."""
    said: Corrections = field(default_factory=Corrections)


def is_sheet(name: str, data: bytes) -> bool:
    """Whether a file is to be read as a sheet: any is, unless it is named or begins as JSON does."""
    return not (name.lower().endswith(".json") or data.lstrip(_BEFORE_JSON).startswith(b"{"))


def read_uploads(files: Sequence[GivenFile], first_day: date) -> list[Upload]:
    _check_limits([len(file.data) for file in files])
    unzipped = [(*each, said) for name, data, said in files for each in _unzipped(name, data)]
    if not unzipped:
        raise Refusal("Choose at least one file.")
    _check_limits([len(data) for _, data, _ in unzipped])
    uploads, themes = [], 0
    for name, data, said in unzipped:
        upload = (
            _sheet(name, data, said, first_day) if is_sheet(name, data) else _board(name, data, first_day)
        )
        themes += len(upload.themes.rows) if upload.themes else 0
        if themes > MAX_THEMES:
            raise Refusal(f"That is {themes:,} themes or more; the limit is {MAX_THEMES} at a time.")
        uploads.append(replace(upload, data=data))
    return uploads


def _check_limits(sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise Refusal(f"That is {len(sizes)} files; the limit is {MAX_FILES} at a time.")
    if sum(sizes) > MAX_UPLOAD_BYTES:
        raise Refusal(f"The files are too large: the limit is {MAX_UPLOAD_BYTES // 1_000_000} MB in all.")


def _unzipped(name: str, data: bytes) -> list[tuple[str, bytes]]:
    """The board files in a .zip, such as a downloaded month. Any other file is left as it is."""
    if not name.lower().endswith(".zip"):
        return [(name, data)]
    with unpacking(f"{name} is damaged, or has a password."), ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if re.fullmatch(_BOARD_IN_ZIP, part.filename)]
        _check_limits([part.file_size for part in parts])
        if not parts:
            raise Refusal(f"{name} holds no board files.")
        return [(part.filename[-MAX_NAME_LENGTH:], archive.open(part).read(part.file_size)) for part in parts]


def _sheet(name: str, data: bytes, said: Corrections, first_day: date) -> Upload:
    upload = Upload(name, "" if is_workbook(data) else _to_mend(data, MAX_SHEET_BYTES), said=said)
    try:
        upload = replace(upload, sheet=(sheet := read_sheet(data, name, said)))
        themes = themes_in(sheet, first_day, said.day_first)
    except Refusal as refusal:
        return replace(upload, faults=refusal.reasons)
    return replace(upload, themes=themes, faults=themes.faults)


def _board(name: str, data: bytes, first_day: date) -> Upload:
    text = _to_mend(data, MAX_FILE_BYTES)
    try:
        fields = Fields.from_json(data)
        words = fields.raw("words")
        if fields.raw("rows") is None and isinstance(words, list) and len(words) > max(WORD_COUNTS):
            row = theme_row(fields)
            return Upload(name, text, themes=Themes([row]), faults=row.faults)
        return Upload(name, text, board_from_fields(fields, first_day))
    except Refusal as refusal:
        board = refusal.board if isinstance(refusal, FaultyBoard) else None
        return Upload(name, text, faults=refusal.reasons, faulty_board=board)


def _to_mend(data: bytes, limit: int) -> str:
    with suppress(Refusal):
        return read_text(data) if len(data) <= limit else ""
    return ""
