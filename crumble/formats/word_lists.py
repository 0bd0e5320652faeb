"""Lists of words and grids of letters, as people type them."""

import re
from collections.abc import Sequence

from crumble.engine.answers import capitals
from crumble.engine.grid import CLASSIC
from crumble.errors import Refusal
from crumble.plain_text import plain_letters

MAX_LIST_LENGTH = 50_000
MAX_WORD_LENGTH = 100

_BULLETS = "•·◦▪■□☐●○"
_AROUND_WORDS = "\"'“”‘’«»„()[].!?:#*-–—〃" + _BULLETS
_LIST_NUMBER = r"^[(#]?\d+\b"
_LIST_MARKER = r"^\(?(\d+[.)]|[a-zA-Z]\)|[a-z]\. )"
_LETTER_COUNT = re.compile(r"(?<=[^\W\d]) \(\d[\d, -]*\)(?= *([,;\r\n]|$))")  # as in a crossword: robin (5)
# Punctuation, a line break or tab, a bullet, or the next number of a list that is all on one line.
_BETWEEN_ENTRIES = rf"[,;|/\t\n\r\v\u2028{_BULLETS}]| (?=\(?\d+[.)] ?[^\W\d])"

SPREADSHEET_ERROR = re.compile(r"#(?:[A-Z¡¿][A-Z0-9/_]{1,14}[!?]|N/A)|Err:\d{3}")
"""What a spreadsheet shows for a broken formula, in any of its languages: #NAME?, #WERT!, Err:502."""


def check_lengths(typed: str | Sequence[str]) -> None:
    """Refuse a list, or a word in it, that is too long to be worth reading."""
    text = typed if isinstance(typed, str) else " ".join(typed)
    if len(text) > MAX_LIST_LENGTH:
        raise Refusal(f"A list has {len(text):,} characters; the limit is {MAX_LIST_LENGTH:,}.")
    longest = max(re.split(rf"[\s,;|/{_BULLETS}]+", text), key=len)
    if len(longest) > MAX_WORD_LENGTH:
        raise Refusal(
            f"The word that begins {longest[:10]!r} has {len(longest):,} characters; "
            f"the limit is {MAX_WORD_LENGTH}."
        )


def split_words(text: str) -> list[str]:
    """Every single word, leaving out a list's numbers and bullets, and a spreadsheet's errors."""
    return [word for part in _single_words(text) if (word := plain_letters(part).strip(_AROUND_WORDS))]


def _single_words(text: str) -> list[str]:
    parts = re.split(r"[\s,;|/]+", SPREADSHEET_ERROR.sub("", text))
    return [word for part in parts if (word := _entry(re.sub(_LIST_NUMBER, "", part)))]


def split_entries(typed: str | Sequence[str]) -> list[str]:
    """The entries of a list, which may be one text or several cells. Each keeps its spaces and accents.

    Spaces part the entries only in a list that nothing else parts.
    """
    cells = [typed] if isinstance(typed, str) else typed
    cells = [_LETTER_COUNT.sub("", SPREADSHEET_ERROR.sub("", cell)) for cell in cells]
    parts = [part.strip() for cell in cells for part in re.split(_BETWEEN_ENTRIES, cell)]
    parts = [part for part in parts if any(map(str.isalpha, part))]
    # A bare number is the list's own only in a list that is numbered. Otherwise it is part of "7 dwarfs".
    is_numbered = 2 * sum(bool(re.match(_LIST_NUMBER, part)) for part in parts) > len(parts)
    marker = f"{_LIST_MARKER}|{_LIST_NUMBER}" if is_numbered else _LIST_MARKER
    entries = [entry for part in parts if (entry := _entry(re.sub(marker, "", part)))]
    return _single_words(typed) if isinstance(typed, str) and len(entries) == 1 else entries


def words_within(entry: str) -> set[str]:
    """The plain words that an entry stands for: SEA LION gives SEA, LION and SEALION."""
    parts = re.findall("[A-Z]+", " ".join(map(plain_letters, entry.split())))
    return {word for word in [*parts, "".join(parts)] if len(word) > 2}


def error_notes(text: str) -> list[str]:
    errors = dict.fromkeys(SPREADSHEET_ERROR.findall(text))
    return [f"{error} is an error from a spreadsheet, so it was left out." for error in errors]


def _entry(part: str) -> str:
    words = (word.strip(_AROUND_WORDS) for word in capitals(part).split())
    return " ".join(word for word in words if word)


def split_grid(text: str) -> list[str]:
    """A row to a line, however its letters are parted; or all the rows on one line."""
    lines = [row for line in text.splitlines() if (row := "".join(split_words(line)))]
    if len(lines) != 1:
        return lines
    parts = split_words(text)
    return (
        CLASSIC.split(lines[0]) if len(lines[0]) == CLASSIC.cells and len(parts) != CLASSIC.height else parts
    )
