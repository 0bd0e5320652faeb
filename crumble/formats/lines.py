"""Running text, a line at a time: telling titles, words and meanings apart."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from crumble.formats.headings import Role, heading
from crumble.formats.sheets import HEADINGS, Row
from crumble.formats.word_lists import (
    FEWEST_WORDS,
    LIKE_A_MARKER,
    LIST_MARKER,
    is_list,
    is_prose,
    split_entries,
    stands_out,
)

_SEVERAL = 4
_LABELLED = re.compile(r"([^:\t=,;]{1,80}?)(?: ?:(?!\d)|\t|\s[-–—]\s|=(?!>))[,\s]*(.*)", re.DOTALL)
_PHRASE_AND_MEANING = re.compile(r"([^:\t=,;]{1,30}, [^:\t=,;]{1,30}?)\s[-–—=]\s+(.+)")
_NUMBERED = re.compile(rf"{LIST_MARKER}|^\d+\s+(?:[-–]\s)?")
_MARKED = re.compile(f"{LIST_MARKER}|{LIKE_A_MARKER}")
_NAMES_A_LIST = re.compile(
    r"\b(week|year|term|group|list|set|stage|unit|grade|class|lesson|phase|puzzle|chapter|module"
    r"|unidad|unit[éà]|einheit|th?ema|lección|leçon|lektion|lezione|cap[ií]t[ou]lo|chapitre|kapitel"
    r"|semana|semaine|woche) ?\d"
    r"|\w (spellings?|vocabulary|words)\b|^(spellings?|vocabulary|words) \w",
    re.IGNORECASE,
)


class Line(NamedTuple):
    row: Row
    parts: dict[Role, str]
    left_out: str = ""


def labelled(text: str) -> tuple[str, str] | None:
    """The two sides of a line's colon, dash or tab."""
    text = _NUMBERED.sub("", text)
    found = _LABELLED.fullmatch(text) or _PHRASE_AND_MEANING.fullmatch(text)
    return (found[1].strip(), found[2]) if found else None


def read_lines(rows: Sequence[Row]) -> Iterator[Line]:
    """Part each line into its title, words and clue. Each row has one cell, which is its line."""
    pairs = [pair for row in rows if (pair := labelled(row.text)) and pair[1] and not heading(pair[0])]
    has_meanings = 2 * sum(_is_meaning(*pair) for pair in pairs) >= len(pairs) > 0
    titles = _titles_by_place(rows)
    for row, below in pairwise([*rows, Row(0, ())]):
        text, (label, rest) = row.text, labelled(row.text) or ("", "")
        role = None if re.search(r"\d", label) or not label[:1].isupper() else heading(label)
        if re.match("(Name|Date|Score|Class) ?:[ _.…]*($|[_…])", text):
            yield Line(row, {Role.WORDS: text}, "it is a blank to fill in")
        elif below.text and _is_heading(text) and (row is rows[0] or stands_out(text, below.text)):
            yield Line(row, {Role.WORDS: text}, HEADINGS)
        elif (
            role
            and rest
            and (not has_meanings or (role is Role.THEME and row is rows[0] and not is_prose(rest)))
        ):
            yield Line(row, {role: rest})
        elif text.startswith("#") and text.lstrip("#").startswith(" "):
            yield Line(row, {Role.THEME: text.lstrip("# ")})
        elif label and not rest:
            yield Line(row, {Role.WORDS if has_meanings and label.islower() else Role.THEME: label})
        elif row.number in titles:
            yield Line(row, {Role.THEME: text.strip("* ")})
        elif rest and (_NAMES_A_LIST.search(label) or (is_list(rest, 2) and not has_meanings)):
            # "Week 1: Birds" is a title if a list follows it, and otherwise is a title with its list.
            is_title = not is_list(rest, 2) and below.text and not _NAMES_A_LIST.search(below.text)
            words = ", ".join(split_entries(rest)) if len(split_entries([rest])) == 1 else rest
            yield Line(row, {Role.THEME: text} if is_title else {Role.THEME: label, Role.WORDS: words})
        elif rest:
            # Of "happy + ly = happily", the last is the spelling.
            word, clue = (rest, label) if "+" in label else (label, rest)
            yield Line(row, {Role.WORDS: word, Role.CLUES: clue})
        else:
            yield Line(row, {Role.WORDS: text})


def _is_heading(text: str) -> bool:
    """Whether a line is a heading such as "Words". A list of spellings may well begin with "answer"."""
    is_sure = re.search("word|spelling|vocab|answers", text[:20], re.IGNORECASE) and " " not in text[:-2]
    return bool(is_sure) and heading(text) is Role.WORDS


def _is_meaning(label: str, rest: str) -> bool:
    """Whether a line is a word and its meaning, rather than a title and its list.

    A word in small letters may have a few others for its meaning.
    """
    return not _NAMES_A_LIST.search(label) and not is_list(rest, FEWEST_WORDS if label.islower() else 3)


def _titles_by_place(rows: Sequence[Row]) -> set[int]:
    """The numbers of the lines that no punctuation marks as titles. A run is the lines between two gaps."""
    runs = [
        [row for _, row in run] for _, run in groupby(enumerate(rows), lambda each: each[1].number - each[0])
    ]
    long_runs = [run for run in runs if len(run) >= _SEVERAL]
    titles = []
    for row, below in pairwise(rows):
        names_a_list = row.text.lstrip("*")[:1].isupper() and _NAMES_A_LIST.search(row.text)
        is_above_a_list = row.text[:1].isupper() and "," not in row.text and is_list(below.text, _SEVERAL)
        is_unlike = _MARKED.match(below.text) or (" " in row.text and stands_out(row.text, below.text))
        if names_a_list or (is_above_a_list and not labelled(below.text)) or (row is rows[0] and is_unlike):
            titles += [] if labelled(row.text) else [row]
    for above, run in pairwise([[], *runs]):
        if len(above) == 1 and (len(run) > 2 or is_list(run[0].text, _SEVERAL)):
            titles.append(above[0])
        elif len(run) >= _SEVERAL and len(long_runs) > 1 and not labelled(run[0].text):
            is_whole = len(run) > FEWEST_WORDS and run[0].text[:1].isupper()
            titles += run[:1] if is_whole or stands_out(run[0].text, run[1].text) else []
    return {row.number for row in titles if not _MARKED.match(row.text) and not _has_a_list(row.text)}


def _has_a_list(text: str) -> bool:
    return is_list(pair[1], 2) if (pair := labelled(text)) else is_list(text, _SEVERAL)
