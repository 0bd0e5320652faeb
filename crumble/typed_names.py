"""The names that players type for themselves, in either game."""

import unicodedata

from crumble.errors import Refusal

LONGEST_NAME = 16
_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji are spelt with them


def clean_name(typed: str) -> str:
    """One line of visible text, which may be empty."""
    visible = "".join(c for c in typed if c.isprintable() or c.isspace() or c in _JOINERS)
    name = unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Keep names to {LONGEST_NAME} letters or fewer.")
    return name
