"""Codes that a person reads on one screen and types into another."""

import secrets
from enum import IntEnum
from textwrap import wrap

from crumble.errors import Refusal
from crumble.plain_text import plain_letters

# No digits and no L, so that nothing looks like anything else; no vowels, so that no code is a word.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ"


class CodeKind(IntEnum):
    """Each kind is known by its length."""

    LINK = 9
    RECOVERY = 24


def new_code(kind: CodeKind) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(kind))


def in_groups(code: str) -> str:
    return " ".join(wrap(code, 3 if len(code) == CodeKind.LINK else 4))


def read_code(typed: str) -> str:
    """Case, spaces and punctuation are ignored, and so is the address if a whole link was pasted."""
    code = "".join(filter(str.isalnum, plain_letters(typed.rpartition("#")[2])))
    if strays := sorted(set(code) - set(ALPHABET)):
        raise Refusal(f"Codes never have {' or '.join(strays[:3])} in them. Check yours and try again.")
    if len(code) not in list(CodeKind):
        raise Refusal(
            f"A link code has {CodeKind.LINK} letters and a recovery code {CodeKind.RECOVERY}. "
            f"That has {len(code)}."
        )
    return code
