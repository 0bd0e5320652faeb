"""A theme's title, or any other short text for players to read, as people type it."""

import re
import unicodedata

from crumble.errors import Refusal
from crumble.typed_names import is_blank

MAX_TITLE_LENGTH = 80
MAX_REASON_LENGTH = 200
MAX_BYLINE_LENGTH = 80
MAX_NOTE_LENGTH = 500
MAX_SITE_NAME_LENGTH = 40


def read_title(text: str) -> str:
    if title := _read_line(text, "The theme", MAX_TITLE_LENGTH):
        return title
    raise Refusal("The theme needs a title.")


def read_site_name(text: str) -> str:
    """The site's name. It is set among our own words, so it loses the marks that would turn those round."""
    name = _read_line(re.sub("[\u202a-\u202e\u2066-\u2069]", "", text), "The name", MAX_SITE_NAME_LENGTH)
    if is_blank(name):
        raise Refusal("The site needs a name.")
    return name


def read_reason(text: str) -> str:
    """Why an editor decided something. It may be empty."""
    return _read_line(text, "The reason", MAX_REASON_LENGTH)


def read_byline(text: str) -> str:
    """Who made a board. It may be empty."""
    return _read_line(text, "The byline", MAX_BYLINE_LENGTH)


def read_note(text: str) -> str:
    """What players read with their result. It may be empty, or have several paragraphs, one to a line."""
    paragraphs = filter(None, map(_plain_line, text.splitlines()))
    return _within_limit("\n".join(paragraphs), "The note", MAX_NOTE_LENGTH)


def _read_line(text: str, subject: str, limit: int) -> str:
    return _within_limit(_plain_line(text), subject, limit)


def _plain_line(text: str) -> str:
    """One line, without the control characters and lone surrogates that a database may refuse."""
    return "".join(
        ch for ch in " ".join(text.split()) if unicodedata.category(ch) not in ("Cc", "Cs")
    ).strip()


def _within_limit(text: str, subject: str, limit: int) -> str:
    if len(text) > limit:
        raise Refusal(f"{subject} has {len(text):,} characters; the limit is {limit}.")
    return unicodedata.normalize("NFC", text)
