"""Keeping people's text as text in the CSV files that we write, with as few changes to it as will do."""

import re
import unicodedata

# A spreadsheet reads dates and truth values in its user's language.
_MONTHS = """
    january february march april may june july august september october november december
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre
    januar februar märz mrz juni juli oktober dezember
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
"""
_TRUTH_VALUES = {"true", "false", "vrai", "faux", "wahr", "falsch", "verdadero", "falso"}
_FORMULA = r"""[\s"]*[=+\-@]"""
_ERROR_VALUE = r"#[a-z/0]+[!?]|#n/a"
# The letters in 1e5, 2026-03-14T09:00Z, 1 pm and 1 p.
_IN_NUMBERS = r"(?<=\d)(e(?=[+-]?\d)|t(?=\d\d:)|(?<=:\d\d)z$|\s*[ap]m\b|\s+[ap]$)"


def as_text(text: str) -> str:
    """Text for a cell, with an apostrophe if a spreadsheet would take it for a formula, number or date."""
    # Where the separator is a semicolon, text is split at its own, and each part is a cell.
    text = re.sub(f";(?={_FORMULA})", ";'", text)
    return f"'{text}" if _would_change(unicodedata.normalize("NFKC", text).lower().strip()) else text


def _would_change(cell: str) -> bool:
    if re.match(f"{_FORMULA}|'", cell) or re.fullmatch(_ERROR_VALUE, cell) or cell in _TRUTH_VALUES:
        return True
    words = re.findall(r"[^\W\d_]+", re.sub(_IN_NUMBERS, " ", cell))
    return any(map(str.isdecimal, cell)) and all(map(_is_month, words))


def _is_month(word: str) -> bool:
    """Whether a word is a month's name, or the start of one."""
    return len(word) >= 3 and f" {word}" in _MONTHS
