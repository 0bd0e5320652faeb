"""The names that players type for themselves, in either game."""

import re
import unicodedata

from crumble.errors import Refusal

LONGEST_NAME = 16
_JOINERS = "\u200c\u200d"  # invisible, but some scripts and emoji are spelt with them
# Unicode calls these letters or symbols, but they draw nothing: Hangul's fillers, Braille's empty cell, the
# stand-in for an object, the blank hieroglyphs and music's null notehead.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\ufffc\U00013441\U00013442\U0001d159]")
# The joiners, and the marks that only choose how the character before them is drawn.
_UNSEEN = re.compile(f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def clean_name(typed: str) -> str:
    """One line of visible text. It is empty if what was typed would show as blank."""
    visible = "".join(c for c in _BLANKS.sub(" ", typed) if c.isprintable() or c.isspace() or c in _JOINERS)
    name = unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")
    if is_blank(name):
        return ""
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Keep names to {LONGEST_NAME} letters or fewer.")
    return name


def is_blank(name: str) -> bool:
    """Whether it has no letter, number, punctuation or symbol to see. A stored name may be like that."""
    return not any(unicodedata.category(c)[0] in "LNPS" for c in _BLANKS.sub("", name))


def as_read(name: str) -> str:
    """A key that is the same for names that a person would take for one, such as “Jo” and “JO”."""
    seen = _UNSEEN.sub("", _BLANKS.sub(" ", name))
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())
