"""Lists written as running text, each under or after its title: telling the titles from the words."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from crumble.engine.board import WORD_COUNTS
from crumble.formats.headings import Holds, heading
from crumble.formats.sheets import Table
from crumble.formats.word_lists import split_entries

FEWEST_WORDS = min(WORD_COUNTS)
_SEVERAL = 4
"""A line with this many entries is a list, and not a title."""


class Piece(NamedTuple):
    """A line, or the part of one before or after its colon."""

    line: int
    holds: Holds
    text: str
    is_marked: bool = False
    """Whether its line has a title or a label, set off by punctuation."""


class _Line(NamedTuple):
    number: int
    text: str


def read_pieces(table: Table) -> list[Piece]:
    """The lines were cut into cells at their commas, and are put together again."""
    lines = [_Line(number, ", ".join(filter(None, row))) for number, row in enumerate(table, start=1)]
    runs = [list(run) for filled, run in groupby(lines, key=lambda line: _has_content(line.text)) if filled]
    titles = _unmarked_titles(runs)
    pieces = []
    for number, text in (line for run in runs for line in run):
        if parts := _marked_parts(text):
            pieces += [Piece(number, holds, part, True) for holds, part in parts if _has_content(part)]
        else:
            pieces.append(Piece(number, Holds.THEME if number in titles else Holds.WORDS, text))
    return pieces


def stands_out(title: str, word: str) -> bool:
    """Whether a text looks like a title beside a word, by its capitals or by the word's number."""

    def style(text: str) -> tuple[bool, bool, bool]:
        return text[:1].isalpha(), text[:1].isupper(), text.isupper()

    return title[:1].isalpha() and style(title) != style(word)


def _marked_parts(text: str) -> list[tuple[Holds, str]] | None:
    """The parts of a line whose punctuation says that it has a title or a label."""
    if re.match(r"#+ ", text):
        return [(Holds.THEME, text.lstrip("# "))]
    found = re.fullmatch(r"([^:]+):(?!\d)[, ]*(.*)", text, re.DOTALL)
    if found is None:
        title, *after_dash = re.split(r" [-–—] ", text, maxsplit=1)
        is_titled = after_dash and title[:1].isalpha() and "," not in title and after_dash[0].count(",") > 2
        return [(Holds.THEME, title), (Holds.WORDS, after_dash[0])] if is_titled else None
    label, rest = found[1].strip(), found[2]
    if rest.startswith("__"):  # a worksheet's "Name: ____"
        return [(Holds.SKIP, label)]
    if (holds := heading(label)) and not re.search(r"\d", label):  # "Theme: Birds", but not "Puzzle 3: …"
        return [(holds, rest)]
    if _has_content(rest) and "," not in rest and not _is_list(rest):  # "Week 1: Birds"
        return [(Holds.THEME, text)]
    return [(Holds.THEME, label), (Holds.WORDS, rest)]


def _unmarked_titles(runs: list[list[_Line]]) -> set[int]:
    """The lines that are titles by their place alone. A run is the lines between two blank ones."""
    lines = [line for run in runs for line in run]
    # One entry just above a whole list is its title.
    titles = {
        line.number
        for line, below in pairwise(lines)
        if _is_list(below.text) and not _marked_parts(below.text) and _is_one_entry(line.text)
    }
    # Where words have a line each, a title opens its run. But one list may be double-spaced, or have a gap.
    long_runs = [run for run in runs if len(run) >= _SEVERAL]
    all_could_be_themes = all(len(run) > FEWEST_WORDS for run in long_runs)
    for above, run in pairwise([[], *runs]):
        if len(run) < _SEVERAL and not _is_list(run[0].text):
            continue
        if len(above) == 1 and not _is_list(above[0].text):
            titles.add(above[0].number)
        elif (
            len(long_runs) > 1
            and _is_one_entry(run[0].text)
            and (all_could_be_themes or stands_out(run[0].text, run[1].text))
        ):
            titles.add(run[0].number)
    return titles


def _is_list(text: str) -> bool:
    return len(split_entries(text)) >= (_SEVERAL if "," in text else FEWEST_WORDS)


def _is_one_entry(text: str) -> bool:
    return len(split_entries([text])) == 1 and not _is_list(text)


def _has_content(text: str) -> bool:
    return any(map(str.isalnum, text))
