"""Turning the bytes of a file into text."""

from typing import NamedTuple

from crumble.errors import Refusal

_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16"]
_OLDER = {
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "mac-roman": "Mac Roman",
}
# A short list says little about its encoding: "Café crème" is nearly as good Czech, as "Café crčme".
_ODDS = {"cp1252": 2}
# A word processor's line and page breaks would be taken for signs of a file that is not text.
_BREAKS_AS_SPACES = bytes.maketrans(b"\v\f", b"  ")


class Decoded(NamedTuple):
    text: str
    notes: tuple[str, ...]
    """Which encoding was assumed, if it was not Unicode."""


def decode(data: bytes) -> Decoded:
    import chardet  # a server that reads no file is spared its models

    readings = chardet.detect_all(
        data.translate(_BREAKS_AS_SPACES),
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=[*_UNICODE, *_OLDER],
        no_match_encoding=None,
        compat_names=False,
    )
    best = max(readings, key=lambda each: each["confidence"] * _ODDS.get(each["encoding"] or "", 1))
    if (encoding := best["encoding"]) is None:
        raise Refusal(
            "The file is not text, or is in an encoding that Crumble does not read. "
            "Save it as UTF-8 and try again."
        )
    assumed = (
        f"The file is not Unicode, so it was read as {_OLDER.get(encoding)}. "
        "If its accents look wrong, save it as UTF-8."
    )
    return Decoded(data.decode(encoding, errors="replace"), (assumed,) if encoding in _OLDER else ())


def read_text(data: bytes) -> str:
    return decode(data).text
