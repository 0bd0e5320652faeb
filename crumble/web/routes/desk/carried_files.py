"""How a dry run's page carries its files on to the next step.

Each file goes back exactly as it came, so whatever passed the dry run is read in just the same way again.
Its text is on the page too, to be mended there, and takes the file's place only if it was changed.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from starlette.datastructures import UploadFile

from crumble.errors import Refusal
from crumble.formats.uploads import MAX_FILES, MAX_NAME_LENGTH, GivenFile, Upload
from crumble.services.tokens import digest
from crumble.web.routes.desk.admin_request import Desk
from crumble.web.routes.desk.sheet_forms import corrections_in, was_seen

MAX_TEXT_BYTES = 500_000
"""Of all the files together. Past this, a file is mended in the program that made it."""


class Carried(NamedTuple):
    original: str
    text: str
    text_digest: str


def to_carry(uploads: Sequence[Upload]) -> list[Carried]:
    carried, room = [], MAX_TEXT_BYTES
    for upload in uploads:
        text = upload.text if len(upload.text.encode()) <= room else ""
        room -= len(text.encode())
        carried.append(Carried(b64encode(upload.data).decode(), text, _digest(text)))
    return carried


async def received(desk: Desk) -> list[GivenFile]:
    """The files in a form, newly chosen or carried."""
    chosen = [
        GivenFile(_tidy(part.filename), await part.read())
        for part in desk.form.getlist("files")
        if isinstance(part, UploadFile) and part.filename
    ]
    left_out = set(desk.numbers("leave_out"))
    return chosen + [file for key, file in enumerate(carried_files(desk)) if key not in left_out]


def carried_files(desk: Desk) -> list[GivenFile]:
    """The files that a dry run's page sent back, each with the corrections to its sheet."""
    sent = list(zip_longest(*map(desk.texts, ("name", "text", "text_digest", "original")), fillvalue=""))
    if len(sent) > MAX_FILES:
        raise Refusal(f"That is {len(sent)} files; the limit is {MAX_FILES} at a time.")
    files, fields = [], desk.fields
    for key, (name, text, text_digest, original) in enumerate(sent):
        data = _decoded(original) if _digest(text) == text_digest else text.encode(errors="replace")
        files.append(GivenFile(_tidy(name), data, corrections_in(fields, key, data)))
    return files


def has_unseen_sheets(desk: Desk) -> bool:
    """Whether a file's text or layout was changed after its sheet was shown."""
    fields = desk.fields
    return any(
        f"seen-{key}" in fields and not was_seen(fields, key, file.data)
        for key, file in enumerate(carried_files(desk))
    )


def _tidy(name: str) -> str:
    return "".join(filter(str.isprintable, re.split(r"[\\/]", name)[-1]))[-MAX_NAME_LENGTH:]


def _digest(text: str) -> str:
    """A hash of a text box's text, whatever a browser has done to its line ends."""
    return digest(text.replace("\r\n", "\n").replace("\r", "\n"))


def _decoded(original: str) -> bytes:
    try:
        return b64decode(original)
    except ValueError:
        raise Refusal("The page did not send its files back whole. Upload them again.") from None
