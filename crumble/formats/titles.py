"""A theme's title, as people type it."""

import unicodedata

from crumble.errors import Refusal

MAX_TITLE_LENGTH = 80


def read_title(text: str) -> str:
    title = "".join(ch for ch in " ".join(text.split()) if unicodedata.category(ch) not in ("Cc", "Cs"))
    if not title.strip():
        raise Refusal("The theme needs a title.")
    if len(title) > MAX_TITLE_LENGTH:
        raise Refusal(f"The theme has {len(title)} characters; the limit is {MAX_TITLE_LENGTH}.")
    return unicodedata.normalize("NFC", title)
