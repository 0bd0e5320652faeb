"""Whatever an admin hands over, read as a board or as themes, with its faults kept rather than raised."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from crumble.archive.board_file import BoardFile, FaultyBoard, board_from_fields
from crumble.archive.cells import to_csv
from crumble.archive.json_file import MAX_FILE_BYTES, Fields
from crumble.archive.theme_sheet import ThemeSheet, read_sheet
from crumble.engine.board import WORD_COUNTS, Board
from crumble.errors import Refusal

MAX_FILES = 100
MAX_UPLOAD_BYTES = 2_000_000
_BEFORE_JSON = b" \t\r\n\x00\xef\xbb\xbf\xff\xfe"  # space, and byte-order marks


@dataclass(frozen=True)
class Upload:
    name: str
    text: str
    """The file as text that reads the same, to be mended and sent again. Empty if there is none."""
    file: BoardFile | None = None
    sheet: ThemeSheet | None = None
    faults: Sequence[str] = ()
    faulty_board: Board | None = None


def is_sheet(name: str, data: bytes) -> bool:
    """Anything but a file that is named or begins as JSON does."""
    return not (name.lower().endswith(".json") or data.lstrip(_BEFORE_JSON).startswith(b"{"))


def read_uploads(files: Sequence[tuple[str, bytes]]) -> list[Upload]:
    if not files:
        raise Refusal("Choose at least one file.")
    if len(files) > MAX_FILES:
        raise Refusal(f"That is {len(files)} files; the limit is {MAX_FILES} at a time.")
    if sum(len(data) for _, data in files) > MAX_UPLOAD_BYTES:
        raise Refusal(f"The files are too large: the limit is {MAX_UPLOAD_BYTES // 1_000_000} MB in all.")
    return [(_sheet if is_sheet(name, data) else _board)(name, data) for name, data in files]


def _sheet(name: str, data: bytes) -> Upload:
    try:
        sheet = read_sheet(data)
    except Refusal as refusal:
        return Upload(name, "", faults=refusal.reasons)
    return Upload(name, to_csv(sheet.table), sheet=sheet, faults=sheet.faults)


def _board(name: str, data: bytes) -> Upload:
    text = data.decode(json.detect_encoding(data), "replace") if len(data) <= MAX_FILE_BYTES else ""
    try:
        fields = Fields.from_json(data)
        words = fields.raw("words")
        if fields.raw("rows") is None and isinstance(words, list) and len(words) > max(WORD_COUNTS):
            return _sheet(f"{name} (a theme)", _theme_as_sheet(fields))
        return Upload(name, text, board_from_fields(fields))
    except Refusal as refusal:
        board = refusal.board if isinstance(refusal, FaultyBoard) else None
        return Upload(name, text, faults=refusal.reasons, faulty_board=board)


def _theme_as_sheet(fields: Fields) -> bytes:
    row = [
        fields.text("theme", str),
        *(" ".join(fields.words(name) or ()) for name in ("words", "also_fits")),
    ]
    if fields.faults:
        raise Refusal(*fields.faults)
    return to_csv([["theme", "words", "also fits"], row]).encode(errors="replace")
