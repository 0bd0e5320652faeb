"""Lists of words and grids of letters, as people type them."""

import re
from collections.abc import Sequence

from crumble.engine.answers import tidy
from crumble.engine.board import WORD_COUNTS
from crumble.engine.grid import CLASSIC
from crumble.errors import Refusal
from crumble.plain_text import plain_letters

MAX_LIST_LENGTH = 50_000
MAX_WORD_LENGTH = 100
FEWEST_WORDS = min(WORD_COUNTS)

_BULLETS = "•·◦▪■□☐●○\uf0b7"
_AROUND_ENTRIES = ' "“”«»„()[].…_:#*-–—〃' + _BULLETS
_LIST_NUMBER = r"^[(#]?\d+\b"
LIST_MARKER = rf"^(?:\(?(?:\d+[.):]|[a-zA-Z]\))|[-*o]\t|[-*{_BULLETS}](?!\*))\s*"
"""The number, letter or bullet before an entry."""
LIKE_A_MARKER = rf"{_LIST_NUMBER}|^(?:[a-zA-Z]|[ivx]+)\.\s"
"""A marker if most entries have one. Otherwise it is part of "7 dwarfs" or "E. coli"."""
ARROW = "<?[-=–—]{1,2}>|[→⇒↔⇔⟶⟹➔➜➡\uf0e0\uf0e8]\ufe0f?"
"""The last two are what Word makes of --> and ==>."""
_IN_BRACKETS = re.compile(r"(?<=[^\W\d]) ?(?:\((?!\d+\) *[^\W\d])[^()\n]{1,80}\)|\[[^\[\]\n]{1,80}\])")
# A tag by itself may be an entry, on a list for a computing class.
_STYLING = re.compile(r"<(?:[biu]|em|strong)>(?=\w)|(?<=\w)</(?:[biu]|em|strong)>")
# The slash of "simpático/a" or "el/la bebé" parts no entries: what follows it is no word by itself.
_OTHER_GENDER = re.compile(
    r"(?<=[^\W\d]{3})/(?:-[^\W\d]{1,5}|a|(?<=os/)as|[nsv]?e|euse|t?rice)(?![\w/])"
    r"|(?<=[^\W\d])/(?:las?|un[ae]|die)(?= [^\W\d])"
)
# Punctuation, a line break or tab, a bullet, an arrow, a wide gap, or the next number of a list on one line.
_BETWEEN_PHRASES = rf"[;|/\t\n\r\v\u2028{_BULLETS}]|{ARROW}| {{3}}| (?=\(?\d+[.)] ?[^\W\d])"
_BETWEEN_ENTRIES = f",|{_BETWEEN_PHRASES}"
_SMALL_WORD = re.compile(
    r"\b(an?|the|to|of|is|in|on|at|for|with|that|or|you|my|we|it|de|la|le|el|une?|que|der|das|ist|eine?)\b",
    re.IGNORECASE,
)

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
    parts = re.split(r"[\s,;|/]+", SPREADSHEET_ERROR.sub("", text))
    plain = (_plain(re.sub(_LIST_NUMBER, "", part)) for part in parts)
    return [word for word in plain if word]


def split_entries(
    typed: str | Sequence[str], is_numbered: bool | None = None, *, has_clue: bool = False
) -> list[str]:
    """The entries of a list, as they were written. It may be one text, or several cells.

    Spaces part the entries only in a text that nothing else parts. `is_numbered` is for a piece of a
    longer list, which may be too short to tell by. With `has_clue`, a lone comma is part of a phrase,
    as in "Sí, por favor".
    """
    cells = [typed] if isinstance(typed, str) else typed
    cells = [_STYLING.sub("", cell).replace("&nbsp;", " ") for cell in cells]
    cells = [_OTHER_GENDER.sub("", _IN_BRACKETS.sub("", SPREADSHEET_ERROR.sub("", cell))) for cell in cells]
    is_phrase = has_clue and re.fullmatch(r"[^,]+, [^,]+", "".join(cells))
    between = _BETWEEN_PHRASES if is_phrase else _BETWEEN_ENTRIES
    parts = [part.strip() for cell in cells for part in re.split(between, cell) if has_letters(part)]
    is_numbered = are_numbered(parts) if is_numbered is None else is_numbered
    marker = f"{LIST_MARKER}|{LIKE_A_MARKER}" if is_numbered else LIST_MARKER
    entries = [_entry(re.sub(marker, "", part)) for part in parts]
    if isinstance(typed, str) and len(entries) == 1:
        entries = [_entry(re.sub(_LIST_NUMBER, "", word)) for word in entries[0].split()]
    return list(filter(has_letters, entries))


def are_numbered(entries: Sequence[str]) -> bool:
    return 2 * sum(bool(re.match(LIKE_A_MARKER, entry)) for entry in entries) > len(entries)


def is_list(text: str, fewest: int = FEWEST_WORDS) -> bool:
    """Whether a text lists several entries, and is no phrase or sentence."""
    entries = split_entries([text])
    if len(entries) == 1:
        return sum(map(has_letters, entries[0].split())) >= FEWEST_WORDS and not is_prose(text)
    return len(entries) >= fewest and 2 * sum(map(is_prose, entries)) < len(entries)


def is_prose(text: str) -> bool:
    """Whether a text reads as a meaning or a sentence."""
    is_ended = text.endswith((".", "!", "?")) and text[:1].isupper()
    return len(re.sub(LIST_MARKER, "", text).split()) > 2 and (
        is_ended or _SMALL_WORD.search(text) is not None
    )


def stands_out(title: str, word: str) -> bool:
    """Whether a text looks like a title beside a word, by its capitals or by the word's number."""
    return title[:1].isupper() and (not word[:1].isupper() or title.isupper() != word.isupper())


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def words_within(entry: str) -> set[str]:
    """The plain words that an entry stands for: SEA LION gives SEA, LION and SEALION."""
    parts = [part for word in entry.split() for part in re.findall("[A-Z]+", plain_letters(word))]
    return {word for word in [*parts, "".join(parts)] if len(word) > 2}


def error_notes(text: str) -> list[str]:
    errors = dict.fromkeys(SPREADSHEET_ERROR.findall(text))
    return [f"{error} is an error from a spreadsheet, so it was left out." for error in errors]


def left_out_of(text: str) -> list[str]:
    """Sentences that name what `split_entries` passes over. A list's own numbers need no mention."""
    notes = error_notes(text)
    if asides := dict.fromkeys(filter(has_letters, _IN_BRACKETS.findall(text))):
        notes.append(f"What is in brackets was left out: {', '.join(map(str.strip, asides))}.")
    if forms := dict.fromkeys(_OTHER_GENDER.findall(text)):
        notes.append(
            f"A word with two genders is spelt in the first. These were left out: {', '.join(forms)}."
        )
    parts = [part.strip() for part in re.split(_BETWEEN_ENTRIES, text)]
    numbers = [part for part in parts if re.search(r"\d", part) and not has_letters(part)]
    if numbers and not re.fullmatch(r"\D*1\D*", numbers[0]):
        notes.append(f"An answer cannot hold a digit, so these were left out: {', '.join(numbers)[:200]}.")
    return notes


def _entry(part: str) -> str:
    """An entry without the punctuation round it.

    Apostrophes stay, as in "dogs’", unless they are a pair of quotes. So does the stop of "Mrs.".
    """
    entry = tidy(part).strip(_AROUND_ENTRIES)
    if re.fullmatch(r"Mrs?|Ms|Dr|St|(\w\.)+\w", entry) and f"{entry}." in part:
        return f"{entry}."
    return entry[1:-1] if re.fullmatch("['‘].*['’]", entry) else entry


def _plain(word: str) -> str:
    return plain_letters(word).strip(f"{_AROUND_ENTRIES}'‘’!?")


def split_grid(text: str) -> list[str]:
    """A typed grid's rows: one to a line, however its letters are parted, or all on one line."""
    lines = [row for line in text.splitlines() if (row := "".join(split_words(line)))]
    if len(lines) != 1:
        return lines
    parts = split_words(text)
    return (
        CLASSIC.split(lines[0]) if len(lines[0]) == CLASSIC.cells and len(parts) != CLASSIC.height else parts
    )
