"""Codes that a person reads on one screen and types into another."""

import re
import secrets
from enum import IntEnum
from textwrap import wrap

from crumble.errors import Refusal
from crumble.plain_text import plain_letters

# No digits and no L, so that nothing looks like anything else; no vowels, so that no code is a word.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ"
# Checked as a request is read. It has room for the whole file that a recovery code is saved in.
MAX_TYPED_LENGTH = 1000

# That file has the code after a colon. A text box may drop its line breaks, or turn them into spaces.
_IN_SAVED_FILE = re.compile(rf"recovery code:\s*((?:[{ALPHABET}]{{4}} ){{5}}[{ALPHABET}]{{4}})")


class CodeKind(IntEnum):
    """Each kind is known by its length."""

    PAIRING = 9
    RECOVERY = 24


def new_code(kind: CodeKind) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(kind))


def in_groups(code: str) -> str:
    return " ".join(wrap(code, 3 if len(code) == CodeKind.PAIRING else 4))


def read_code(typed: str) -> str:
    """The code in what was typed, or in a pasted link or saved file. Case and punctuation are ignored."""
    saved = _IN_SAVED_FILE.search(typed)
    code = "".join(filter(str.isalnum, plain_letters(saved[1] if saved else typed.rpartition("#")[2])))
    if strays := sorted(set(code) - set(ALPHABET)):
        raise Refusal(f"Codes never have {' or '.join(strays[:3])} in them. Check yours and try again.")
    if len(code) not in list(CodeKind):
        raise Refusal(
            f"A link code has {CodeKind.PAIRING} letters and a recovery code {CodeKind.RECOVERY}. "
            f"That has {len(code)}."
        )
    return code
