"""The headings that people put above the columns of a spreadsheet of themes."""

import re
from enum import StrEnum

from crumble.plain_text import plain_letters


class Holds(StrEnum):
    """What a column holds."""

    THEME = "theme"
    WORDS = "words"
    ALSO_FITS = "also_fits"
    DATE = "date"
    DIFFICULTY = "difficulty"
    SKIP = "skip"

    @property
    def is_list(self) -> bool:
        return self in (Holds.WORDS, Holds.ALSO_FITS)


# When a sheet has several of these, such as Subject and Topic, the earliest here is taken for the title.
_THEME_HEADINGS = [
    "THEMES?",
    "TITLE",
    "(THEME|PUZZLE|LIST)(NAME|TITLE)",
    "TOPICS?",
    "CATEGORY",
    "CATEGORIES",
    "SUBJECT",
    "PUZZLE",
]
_HEADINGS = {
    Holds.THEME: "|".join(_THEME_HEADINGS),
    Holds.WORDS: "(KEY|SPELLING)?WORDS?|WORD(LIST|BANK|STOFIND)|ANSWERS?|SPELLINGS|VOCAB(ULARY)?|ENTRIES",
    Holds.ALSO_FITS: "ALSOFITS?",
    Holds.DATE: "(PUBLISH|PUBLICATION|RUN)?DATE",
    Holds.DIFFICULTY: "DIFFICULTY",
}


def heading(cell: str) -> Holds | None:
    letters = _letters(cell)
    return next((holds for holds, pattern in _HEADINGS.items() if re.fullmatch(pattern, letters)), None)


def is_header(row: list[str]) -> bool:
    """Whether a row heads both a theme and its words."""
    return {Holds.THEME, Holds.WORDS} <= {heading(cell) for cell in row if cell}


def columns_under(header: list[str]) -> list[Holds]:
    """A list runs on through columns that have no heading, and so does one in the last column."""
    titles = [index for index, cell in enumerate(header) if heading(cell) is Holds.THEME]
    best_title = min(titles, key=lambda index: _rank(header[index]), default=None)
    columns: list[Holds] = []
    for index, cell in enumerate(header):
        if not cell and columns and columns[-1].is_list:
            columns.append(columns[-1])
        elif index in titles and index != best_title:
            columns.append(Holds.SKIP)
        else:
            columns.append(heading(cell) or Holds.SKIP)
    return columns


def _rank(cell: str) -> int:
    return next(rank for rank, pattern in enumerate(_THEME_HEADINGS) if re.fullmatch(pattern, _letters(cell)))


def _letters(cell: str) -> str:
    """Forgives "Also-fits", "Word 3" and "Date (optional)"."""
    return re.sub(r"\(.*\)|[^A-Z]", "", plain_letters(cell[:60]))
