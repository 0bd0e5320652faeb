"""A theme's title, or any other short line for players to read, as people type it."""

import unicodedata

from crumble.errors import Refusal

MAX_TITLE_LENGTH = 80
MAX_REASON_LENGTH = 200


def read_title(text: str) -> str:
    if title := _read_line(text, "The theme", MAX_TITLE_LENGTH):
        return title
    raise Refusal("The theme needs a title.")


def read_reason(text: str) -> str:
    """Why an editor decided something. It may be empty."""
    return _read_line(text, "The reason", MAX_REASON_LENGTH)


def _read_line(text: str, subject: str, limit: int) -> str:
    """One line, without the control characters and lone surrogates that a database may refuse."""
    line = "".join(
        ch for ch in " ".join(text.split()) if unicodedata.category(ch) not in ("Cc", "Cs")
    ).strip()
    if len(line) > limit:
        raise Refusal(f"{subject} has {len(line)} characters; the limit is {limit}.")
    return unicodedata.normalize("NFC", line)
