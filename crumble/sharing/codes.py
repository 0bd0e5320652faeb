"""The codes in shared links. A set's first board has the link's own code, and its second has `CODE-2`."""

import re
import secrets

from crumble.plain_text import plain_letters
from crumble.services.pairing_codes import ALPHABET

CODE_LENGTH = 12


def new_board_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def code_at(link_code: str, place: int) -> str:
    return link_code if place == 1 else f"{link_code}-{place}"


def read_board_code(typed: str) -> str:
    """A typed code in its usual form, whatever its case, spaces and punctuation. It may be no board's."""
    code = re.sub(r"[^A-Z0-9]", "", plain_letters(typed))
    link_code, place = code[:CODE_LENGTH], code[CODE_LENGTH:]
    return link_code if place in ("", "1") else f"{link_code}-{place}"
