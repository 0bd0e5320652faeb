"""How long each field of a request may be. This is checked before any route sees the field.

Some work on text, such as normalising it, takes time that grows with the square of its length. So a field
that is not named here gets a small limit, and a new one is safe without a thought. A route may be stricter.
"""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import HTTPException, Request
from starlette.datastructures import FormData

from crumble.formats.json_file import MAX_FILE_BYTES
from crumble.formats.uploads import MAX_UPLOAD_BYTES

MAX_ADDRESS_LENGTH = 8000
"""Of the path and the query together, as they were sent."""
MAX_FIELDS = 5000
MAX_FIELD_LENGTH = 1000
"""The characters in a text, or the items in a list."""

_MAX_CARRIED_FILE = 3 * MAX_UPLOAD_BYTES
LONGER_FIELDS = {
    "note": 10_000,
    **dict.fromkeys(["words", "also_fits", "grid", "saved_decoys", "cell"], MAX_FILE_BYTES),
    **dict.fromkeys(["original", "text", "logo_file"], _MAX_CARRIED_FILE),
}
"""By the name before any dash. Whatever reads one of these must do so in a worker process, or in time that
grows no faster than it.
"""

_MULTIPART, _URL_ENCODED = "multipart/form-data", "application/x-www-form-urlencoded"
_MAX_URL_ENCODED_FIELD = 300_000
"""Undoing the percent signs is slow, and holds up other requests. A form with more is sent in parts."""


def is_form(request: Request) -> bool:
    return _media_type(request) in (_MULTIPART, _URL_ENCODED)


def _media_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


@asynccontextmanager
async def read_form(request: Request, more_fields: int = 0) -> AsyncIterator[FormData]:
    """The one way to read a form."""
    largest = _MAX_CARRIED_FILE if _media_type(request) == _MULTIPART else _MAX_URL_ENCODED_FIELD
    async with request.form(max_fields=MAX_FIELDS + more_fields, max_part_size=largest) as form:
        for name, value in form.multi_items():
            _check(name, value if isinstance(value, str) else value.filename)
        yield form


def check_json(body: bytes) -> None:
    try:
        _check("body", json.loads(body))
    except (ValueError, RecursionError):
        raise HTTPException(422, "The body is not valid JSON.") from None


def _check(name: str, value: object) -> None:
    limit = LONGER_FIELDS.get(name.partition("-")[0], MAX_FIELD_LENGTH)
    if len(name) > MAX_FIELD_LENGTH or (isinstance(value, str | list | dict) and len(value) > limit):
        unit = "items" if isinstance(value, list | dict) else "characters"
        raise HTTPException(
            422, f"“{name[:40]}” is too long, so nothing was changed. The limit is {limit:,} {unit}."
        )
    if isinstance(value, dict):
        for inner_name, inner in value.items():
            _check(inner_name, inner)
    elif isinstance(value, list):
        for item in value:
            _check(name, item)
