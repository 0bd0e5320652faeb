"""The headings that people put above the columns of a spreadsheet of themes."""

import re
from enum import StrEnum
from functools import lru_cache

from crumble.errors import Refusal
from crumble.plain_text import plain_letters


class Holds(StrEnum):
    """What a column holds."""

    THEME = "theme"
    WORDS = "words"
    ALSO_FITS = "also_fits"
    DATE = "date"
    DIFFICULTY = "difficulty"
    BYLINE = "byline"
    NOTE = "note"
    SKIP = "skip"

    @property
    def is_list(self) -> bool:
        return self in (Holds.WORDS, Holds.ALSO_FITS)


# Each field's headings, the surest first. Of Subject and Topic in one sheet, only Topic is read.
_HEADINGS = {
    Holds.THEME: [
        "THEMES?",
        "TITLE",
        "(THEME|PUZZLE|LIST)(NAME|TITLE)",
        "TOPICS?",
        "CATEGOR(Y|IES)",
        "SUBJECT",
        "PUZZLE",
    ],
    Holds.WORDS: [
        "WORDS?|WORDLIST|ANSWERS?",
        "(KEY|SPELLING)WORDS?|WORD(BANK|STOFIND)|SPELLINGS|VOCAB(ULARY)?",
    ],
    Holds.ALSO_FITS: ["ALSOFITS?"],
    Holds.DATE: ["DATE", "(PUBLISH|PUBLICATION|RUN)DATE"],
    Holds.DIFFICULTY: ["DIFFICULTY"],
    Holds.BYLINE: ["BYLINE"],
    # A column headed only "Notes" is likely to be the editor's own, and not for players to read.
    Holds.NOTE: ["NOTES?(FOR|TO)PLAYERS|(PLAYERS?|RESULT)NOTES?"],
}


def heading(cell: str) -> Holds | None:
    return _read(cell[:60])[0]


def is_header(row: list[str]) -> bool:
    """Whether a row heads both a theme and its words."""
    return {Holds.THEME, Holds.WORDS} <= {heading(cell) for cell in row if cell}


def doubt_about(header: list[str]) -> int:
    """Zero if it has the very headings “theme” and “words”, and more for each step away from those."""
    read = [_read(cell[:60]) for cell in header]
    return sum(min(rank for holds, rank in read if holds is each) for each in (Holds.THEME, Holds.WORDS))


def columns_under(header: list[str]) -> list[Holds]:
    """A list runs on through columns that have no heading, and so does one in the last column."""
    read = [_read(cell[:60]) for cell in header]
    surest = {holds: min(rank for other, rank in read if other is holds) for holds, _ in set(read)}
    columns: list[Holds] = []
    for cell, (holds, rank) in zip(header, read, strict=True):
        if not cell and columns and columns[-1].is_list:
            columns.append(columns[-1])
        elif holds is None or rank > surest[holds]:
            columns.append(Holds.SKIP)
        elif holds is Holds.THEME and {Holds.THEME, Holds.WORDS} <= set(columns):
            raise Refusal("The headings stand twice, side by side. Put all the themes under one set of them.")
        else:
            columns.append(holds if holds.is_list or holds not in columns else Holds.SKIP)
    return columns


@lru_cache(maxsize=4096)
def _read(cell: str) -> tuple[Holds | None, int]:
    """The field and the heading's rank. Forgives "Also-fits", "Word 3" and "Date (optional)"."""
    if not cell.endswith("#"):  # "Puzzle #" heads numbers
        letters = re.sub(r"\(.*\)|[^A-Z]", "", plain_letters(cell))
        for holds, patterns in _HEADINGS.items():
            for rank, pattern in enumerate(patterns):
                if re.fullmatch(pattern, letters):
                    return holds, rank
    return None, 0
