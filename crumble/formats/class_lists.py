"""A list of words as a teacher pastes it from a worksheet, with its headings, meanings and rows of words.

Telling a word from a heading is guesswork, so all that is passed over is kept, to be shown to the teacher.
"""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from crumble.errors import Refusal
from crumble.formats.word_lists import SPREADSHEET_ERROR, split_entries
from crumble.plain_text import plain_letters

MAX_LIST_LENGTH = 10_000
MAX_ENTRIES = 200

_NUMBER_OR_BULLET = re.compile(
    r"^(?:[-–—•·◦▪■□☐●○\uf0b7]|[*o]\s|[(#]?\d+\b ?[-–.):]?|\(?(?:[a-zA-Z]|[ivx]+)(?:\)|\.\s))\s*"
)
_BLANK_TO_FILL = re.compile(r"_{2,}|…+|\.{3,}")
_NOTE = re.compile(r"\([^()]{2,}\)|\[[^\[\]]{2,}\]|(?<=\w)\(\w\)")
_WORD_SUM = re.compile(r"(?<![\w-])[\w-]{1,20}( ?\+ ?[\w-]{1,20}){1,4} ?(=|→|-+>)")
_AFTER_A_LABEL = re.compile(r":|\t|\s[-–—=]\s")
_BETWEEN_WORDS = re.compile(r"\s[-–—&]\s|→|-{0,3}>|=| {2,}")
_CONJUNCTION = re.compile(r"(?<=[^,\s]),? (?:and|or) (?=\w)", re.IGNORECASE)
_HEADING = re.compile(
    r"\b(week|year|term|group|list|set|stage|unit|grade|class|lesson|phase) ?\d+(?![.)\d])"
    r"|\b(spellings?|vocabulary|homework|words)\b",
    re.IGNORECASE,
)
_WORKSHEET_LABEL = re.compile(
    r"^(Name|Date|Score) ?:|^(Word|WORD)[sS]?(\t|$)|(?i:\blook\W+(say\W+)?cover\W+write\b)"
)
_COLUMN_OF_WORDS = re.compile(r"(words?|spellings?|vocabulary)$", re.IGNORECASE)
_COLUMN_OF_MEANINGS = re.compile(r"definition|meaning|sentence|example", re.IGNORECASE)
_SMALL_WORD = re.compile(
    r"\b(an?|the|these|to|of|is|in|on|at|for|with|not|very|you|i|my|we|it)\b", re.IGNORECASE
)
_WORDS_IN_A_ROW = 4
"""So many with only spaces between them are a row of words, or a sentence, rather than a name."""


@dataclass(frozen=True)
class ClassList:
    entries: tuple[str, ...]
    """In capitals, and each once. Some may be unfit to be answers."""
    heading: str
    """What stands above or before the words, if anything, which may do as a title."""
    passed_over: tuple[str, ...]
    """The headings, meanings and notes, as typed."""
    accented: tuple[str, ...]
    """The entries that have lost an accent, as typed."""


def read_class_list(text: str) -> ClassList:
    if len(text) > MAX_LIST_LENGTH:
        raise Refusal(f"The list has {len(text):,} characters; the limit is {MAX_LIST_LENGTH:,}.")
    heading, lines, passed_over = _heading_and_lines(text)
    kept = []
    for line in lines:
        words, others = _words_and_others(line, is_alone=len(lines) == 1)
        kept.append(_with_commas(words))
        passed_over += others
    entries = tuple(dict.fromkeys(_rows_parted(split_entries(kept))))
    if not entries:
        raise Refusal("Type or paste some words, one to a line or with commas between them.")
    if len(entries) > MAX_ENTRIES:
        raise Refusal(f"The list has {len(entries):,} words; the limit is {MAX_ENTRIES}.")
    accented = (word for word in re.findall(r"[\w\u0300-\u036f]+", " ".join(kept)) if not word.isascii())
    return ClassList(
        entries,
        " ".join((heading or _label_of_all(lines, passed_over)).split()).strip("*#: "),
        tuple(dict.fromkeys(other.strip() for other in passed_over if other.strip())),
        tuple(dict.fromkeys(word for word in accented if plain_letters(word) in entries)),
    )


def _heading_and_lines(text: str) -> tuple[str, list[str], list[str]]:
    """The heading, the lines below it, and what has been passed over so far."""
    passed_over = SPREADSHEET_ERROR.findall(text)
    text = _BLANK_TO_FILL.sub(" ", SPREADSHEET_ERROR.sub("", text)).replace("\xa0", " ")
    lines = [line.strip() for line in text.splitlines() if any(map(str.isalpha, line))]
    heading = ""
    while len(lines) > 1:
        if table := _table_of_meanings(lines):
            words, others = table
            return heading, words, passed_over + others
        if not _WORKSHEET_LABEL.search(lines[0]):
            if heading or not _begins_with_heading(lines, text):
                break
            heading = lines[0]
        passed_over.append(lines.pop(0))
    return heading, lines, passed_over


def _table_of_meanings(lines: Sequence[str]) -> tuple[list[str], list[str]] | None:
    """The words and the other cells, if the first line heads a column of words and one of meanings."""
    separator = max("\t;,", key=lines[0].count)

    def cells_of(line: str) -> list[str]:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator))] or [""]

    headings = cells_of(lines[0])
    column = next((place for place, cell in enumerate(headings) if _COLUMN_OF_WORDS.match(cell)), None)
    if column is None or not any(map(_COLUMN_OF_MEANINGS.match, headings)):
        return None
    rows = [cells_of(line if column else _NUMBER_OR_BULLET.sub("", line)) for line in lines[1:]]
    words = [row.pop(column) for row in rows if len(row) > column]
    others = [cell for row in rows for cell in row]
    # "word, sentence, letter" may also begin a list, in which no entry is a phrase.
    return (words, [lines[0], *others]) if separator == "\t" or " " in "".join(others) else None


def _begins_with_heading(lines: Sequence[str], text: str) -> bool:
    """Whether the first line says that it is a heading, or is capitalised and shaped unlike the rest."""
    first, second = lines[:2]
    if _NUMBER_OR_BULLET.match(first):
        return False
    if ":" in first:
        return first.endswith(":") or _is_captioned_heading(first, lines)
    if _HEADING.search(first):
        return first.count(",") < 2 or all(" " in part.strip() for part in first.split(","))
    size = len(first.split())
    if re.search("[,;\t]", first) or (size >= _WORDS_IN_A_ROW and not _SMALL_WORD.search(first)):
        return False
    paragraphs = [each.strip() for each in re.split(r"\n\s*\n", text)]
    stands_apart = first in paragraphs and second not in paragraphs
    is_phrase = size not in (1, len(second.split())) and (second[0].islower() or " " not in second)
    is_unlike = stands_apart or is_phrase or second.count(",") > 1
    return bool(_NUMBER_OR_BULLET.match(second)) or (first[0].isupper() and is_unlike)


def _is_captioned_heading(line: str, lines: Sequence[str]) -> bool:
    """As "Week 3: silent letters" is, unless other lines show that words follow such labels."""
    label, _, rest = line.partition(":")
    is_caption = "," not in rest and (len(rest.split()) < _WORDS_IN_A_ROW or bool(_HEADING.search(rest)))
    labels = [each for each in lines if each.partition(":")[2] and _HEADING.search(each.partition(":")[0])]
    return bool(_HEADING.search(label)) and is_caption and len(labels) == 1


def _label_of_all(lines: Sequence[str], passed_over: Sequence[str]) -> str:
    """FRUIT, in "Fruit: apple, pear", unless other lines have labels of their own."""
    label = lines[0].partition(":")[0].strip()
    return label if label in passed_over and not any(":" in line for line in lines[1:]) else ""


def _words_and_others(line: str, is_alone: bool) -> tuple[str, list[str]]:
    """The part of a line that lists words, and the parts that do not."""
    bare = _NUMBER_OR_BULLET.sub("", line)
    is_numbered = bare != line
    notes = [note for note in _NOTE.findall(bare) if any(map(str.isalpha, note))]
    # Of "happy + ly = happily", the last is the spelling.
    bare = _WORD_SUM.sub(",", _NOTE.sub("\t", bare)).strip()
    if not is_alone and not bare.isalpha() and _WORKSHEET_LABEL.search(bare):
        return "", [line]
    if mark := _AFTER_A_LABEL.search(bare):
        label, rest = bare[: mark.start()].strip(), bare[mark.end() :].strip()
        is_word = len(label.split()) == 1 and not _HEADING.search(label)
        # A label has a capital, as in "Monday: knight". A word with its meaning seldom does.
        is_defined = mark[0] == ":" and label.islower() and not is_alone
        if is_word and (is_defined or _is_meaning(rest, after_dash=mark[0] not in ":\t")):
            return label, [*notes, rest]
        if mark[0] == ":":
            return rest if "," in rest else ",".join(rest.split()), [*notes, label]
    word, _, rest = bare.partition(" ")
    if is_numbered and _is_meaning(rest) and not re.search(r"\d", rest) and word.isalpha():
        return word, [*notes, rest]
    is_heading = not is_numbered and rest and "," not in bare and _HEADING.search(bare)
    is_sentence = bare.endswith((".", "!", "?")) and _is_meaning(bare)
    return ("", [line]) if not is_alone and (is_heading or is_sentence) else (bare, notes)


def _is_meaning(text: str, after_dash: bool = False) -> bool:
    """As "a soldier in armour" is. After a dash, so is "large fort", which elsewhere may be two words."""
    parts = [part.strip() for part in re.split(r"[,;\t]", _with_commas(text))]
    if after_dash:
        return any(" " in part for part in parts)
    return " " in parts[0] and bool(_SMALL_WORD.search(parts[0]))


def _with_commas(words: str) -> str:
    """AND parts "cat and dog" and ends "cat, dog and hen". In a row of words, it is one of them."""
    is_listed = "," in words or len(words.split()) == 3
    return _BETWEEN_WORDS.sub(",", _CONJUNCTION.sub(",", words) if is_listed else words)


def _rows_parted(entries: list[str]) -> list[str]:
    """Spaces part words where most entries have them. Elsewhere, "guinea pig" is one entry."""
    mostly = 2 * sum(" " in entry for entry in entries) > len(entries)

    def is_row(entry: str) -> bool:
        return mostly or (len(entry.split()) >= _WORDS_IN_A_ROW and not _SMALL_WORD.search(entry))

    words = [word for entry in entries for word in (entry.split() if is_row(entry) else [entry])]
    return [word for word in words if any(map(str.isalpha, word))]
