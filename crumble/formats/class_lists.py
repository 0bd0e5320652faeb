"""A list of words as a teacher pastes it from a worksheet, with its headings, meanings and rows of words.

Telling a word from a heading is guesswork, so all that is passed over is kept, to be shown to the teacher.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from crumble.errors import Refusal
from crumble.formats.word_lists import SPREADSHEET_ERROR, split_entries
from crumble.plain_text import plain_letters

MAX_LIST_LENGTH = 10_000
MAX_ENTRIES = 200

_NUMBER_OR_BULLET = re.compile(r"^(?:[-–—*•·◦▪■□☐●○\uf0b7]|[(#]?\d+\b ?[-–.):]?|\(?[a-zA-Z]\))\s*")
_BLANK_TO_FILL = re.compile(r"_{2,}|…+|\.{3,}")
_NOTE = re.compile(r"\([^()]{2,}\)|\[[^\[\]]{2,}\]")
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
    r"^(name|date|score) ?:|\blook\W+(say\W+)?cover\W+write\b"
    r"|^words?(\t(definition|meaning|sentence|example|practi[cs]e|attempt|try|monday|\d).*)?$",
    re.IGNORECASE,
)
_SMALL_WORD = re.compile(r"\b(an?|the|to|of|is|in|on|at|for|with|not|very|you|i|my|we|it)\b", re.IGNORECASE)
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
    passed_over = SPREADSHEET_ERROR.findall(text)
    typed = _BLANK_TO_FILL.sub(" ", SPREADSHEET_ERROR.sub("", text)).splitlines()
    lines = [line.strip() for line in typed if any(map(str.isalpha, line))]
    while len(lines) > 1 and _WORKSHEET_LABEL.search(lines[0]):
        passed_over.append(lines.pop(0))
    heading = lines.pop(0) if _begins_with_heading(lines) else ""
    passed_over.append(heading)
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
        " ".join((heading or _label_of_all(lines, passed_over)).split()).rstrip(":"),
        tuple(dict.fromkeys(other.strip() for other in passed_over if other.strip())),
        tuple(dict.fromkeys(word for word in accented if plain_letters(word) in entries)),
    )


def _begins_with_heading(lines: Sequence[str]) -> bool:
    """Whether the first line says that it is a heading, or is shaped unlike the second."""
    if len(lines) < 2 or _NUMBER_OR_BULLET.match(lines[0]):
        return False
    first, second = lines[:2]
    label, colon, rest = first.partition(":")
    if colon:
        return not rest or bool(_HEADING.search(label) and _is_caption(rest))
    if _HEADING.search(first) and first.count(",") < 2:
        return True
    size = len(first.split())
    if re.search("[,;\t]", first) or (size >= _WORDS_IN_A_ROW and not _SMALL_WORD.search(first)):
        return False
    is_name = first[0].isupper() and second[0].islower() and size not in (1, len(second.split()))
    return is_name or bool(_NUMBER_OR_BULLET.match(second)) or (first[0].isupper() and second.count(",") > 1)


def _label_of_all(lines: Sequence[str], passed_over: Sequence[str]) -> str:
    """FRUIT, in "Fruit: apple, pear", unless other lines have labels of their own."""
    label = lines[0].partition(":")[0].strip()
    return label if label in passed_over and not any(":" in line for line in lines[1:]) else ""


def _words_and_others(line: str, is_alone: bool) -> tuple[str, list[str]]:
    """The part of a line that lists words, and the parts that do not."""
    notes = [note for note in _NOTE.findall(line) if any(map(str.isalpha, note))]
    bare = _NUMBER_OR_BULLET.sub("", _NOTE.sub(" ", line).strip())
    bare = _WORD_SUM.sub(",", bare)  # of "happy + ly = happily", the last is the spelling
    if not is_alone and len(bare.split()) + (":" in bare) > 1 and _WORKSHEET_LABEL.search(bare):
        return "", [line]
    if mark := _AFTER_A_LABEL.search(bare):
        label, rest = bare[: mark.start()].strip(), bare[mark.end() :].strip()
        is_word = len(label.split()) == 1 and not _HEADING.search(label)
        if is_word and _is_meaning(rest, after_dash=mark[0] not in ":\t"):
            return label, [*notes, rest]
        if mark[0] == ":" and not (is_word and len(rest.split()) == 1 and label.islower()):
            if not is_alone and _HEADING.search(label) and _is_caption(rest):
                return "", [line]
            return rest if "," in rest else ",".join(rest.split()), [*notes, label]
    is_heading = " " in bare and "," not in bare and _HEADING.search(bare)
    is_sentence = bare.endswith((".", "!", "?")) and _is_meaning(bare)
    return ("", [line]) if not is_alone and (is_heading or is_sentence) else (bare, notes)


def _is_meaning(text: str, after_dash: bool = False) -> bool:
    """As "a soldier in armour" is. After a dash, so is "large fort"; after a colon, that may be two words."""
    phrases = [part for part in re.split(r"[,;\t]", _with_commas(text)) if len(part.split()) > 1]
    return any(after_dash or _SMALL_WORD.search(phrase) for phrase in phrases)


def _is_caption(text: str) -> bool:
    """As what follows "Week 3:" may be, if it is not the words themselves: "silent letters"."""
    return "," not in text and (len(text.split()) < _WORDS_IN_A_ROW or bool(_HEADING.search(text)))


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
