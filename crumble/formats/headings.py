"""What a column of a sheet may hold, and the headings that people put above each kind."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from crumble.errors import Refusal
from crumble.plain_text import plain_letters


class Role(StrEnum):
    """What a column holds."""

    THEME = "theme"
    WORDS = "words"
    CLUES = "clues"
    ALSO_FITS = "also_fits"
    DATE = "date"
    DIFFICULTY = "difficulty"
    BYLINE = "byline"
    NOTE = "note"
    SKIP = "skip"

    @property
    def is_list(self) -> bool:
        return self in (Role.WORDS, Role.ALSO_FITS)


# Each role's headings, the surest first. Of Subject and Topic in one sheet, only Topic is read.
_HEADINGS = {
    Role.THEME: [
        "THEMES?",
        "TITLE",
        "(THEME|PUZZLE|LIST)(NAME|TITLE)",
        "TOPICS?",
        "CATEGOR(Y|IES)",
        "SUBJECT|PUZZLE",
    ],
    Role.WORDS: [
        "(THEME)?WORDS?|WORDLIST|ANSWERS?",
        "(KEY|SPELLING)WORDS?|WORD(BANK|STOFIND)|SPELLINGS?|VOCAB(ULARY)?",
        "TERMS?|FRONT|FRENCH|GERMAN|SPANISH|ITALIAN|LATIN|WELSH",
    ],
    Role.CLUES: [
        "CLUES?|HINTS?",
        "DEFINITIONS?|MEANINGS?|TRANSLATIONS?",
        "(EXAMPLE)?SENTENCES?|EXAMPLES?|QUESTIONS?|BACK|ENGLISC?H|ANGLAIS|INGLES",
    ],
    Role.ALSO_FITS: ["ALSOFITS?"],
    Role.DATE: ["DATE", "(PUBLISH|PUBLICATION|RUN)DATE"],
    Role.DIFFICULTY: ["DIFFICULTY"],
    Role.BYLINE: ["BYLINE"],
    Role.NOTE: ["NOTES?(FOR|TO)PLAYERS|(PLAYERS?|RESULT)NOTES?"],
    # These are likely to be the editor's own, and not for players to read.
    Role.SKIP: ["NOTES?|COMMENTS?|REMARKS?|TAGS?"],
}


def read_roles(names: Iterable[str]) -> tuple[Role, ...]:
    """What somebody says that each column holds."""
    try:
        return tuple(Role(re.sub("[ -]", "_", name.strip().lower())) for name in names)
    except ValueError:
        raise Refusal(f"A column holds one of these: {', '.join(Role)}.") from None


def heading(cell: str) -> Role | None:
    return _read(cell[:60])[0]


def is_header(row: list[str]) -> bool:
    """Whether a row heads both a theme and its words."""
    return {Role.THEME, Role.WORDS} <= {heading(cell) for cell in row if cell}


def doubt_about(header: list[str]) -> int:
    """How unsure a header is: 0 for the very headings “theme” and “words”, and more for looser ones."""
    read = [_read(cell[:60]) for cell in header]
    return sum(min(rank for role, rank in read if role is each) for each in (Role.THEME, Role.WORDS))


def roles_under(header: list[str]) -> list[Role | None]:
    """Each column's role, or None if its heading says nothing. Only a list may have several columns."""
    read = [_read(cell[:60]) for cell in header]
    surest = {role: min(rank for other, rank in read if other is role) for role, _ in set(read)}
    roles: list[Role | None] = []
    for role, rank in read:
        if role and rank > surest[role]:
            role = Role.SKIP
        elif role is Role.THEME and {Role.THEME, Role.WORDS} <= set(roles):
            raise Refusal("The headings stand twice, side by side. Put all the themes under one set of them.")
        roles.append(Role.SKIP if role and not role.is_list and role in roles else role)
    return roles


@lru_cache(maxsize=4096)
def _read(cell: str) -> tuple[Role | None, int]:
    """The role and the heading's rank. Forgives "Also-fits", "Word 3" and "Date (optional)"."""
    if not cell.endswith("#"):  # "Puzzle #" heads numbers
        letters = re.sub(r"\(.*\)|[^A-Z]", "", plain_letters(cell))
        for role, patterns in _HEADINGS.items():
            for rank, pattern in enumerate(patterns):
                if re.fullmatch(pattern, letters):
                    return role, rank
    return None, 0
