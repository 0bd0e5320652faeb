"""Columns that were typed with arrows, or lined up by eye, written as if one tab had parted them."""

import re

from crumble.formats.word_lists import ARROW, LIKE_A_MARKER, LIST_MARKER

_MARKER = re.compile(rf"(?:{LIST_MARKER}|{LIKE_A_MARKER})?\s*")
_ARROW = re.compile(rf"(?<!\s)\s*+(?:{ARROW})\s*")
_GAP = re.compile(r"(?<![\s,;|:=–—-])[ \xa0]{2,}+(?![\s,;|:=–—-])")
_PARTED_ALREADY = re.compile(r"[\t:=;|]|\s[-–—]\s|,\S|,[^,]*,")
"""One comma may be a phrase's own, as in "Sí, por favor"."""


def with_tabs(lines: list[str]) -> list[str]:
    """The same lines, with a tab wherever an arrow, a gap or several tabs part their columns."""
    lines = [_parted(line, _ARROW) for line in lines]
    spaced = [_parted(line, _GAP) for line in lines]
    # A double space may be a slip, so gaps count only if most lines have one.
    if 2 * sum("\t" in line for line in spaced) > max(2, sum(bool(line.strip()) for line in lines)):
        lines = spaced
    # Between just two columns, a short word takes more tabs than a long one.
    runs = [re.findall(r"(?<=[^\t])\t++(?=\S)", line) for line in lines]
    if all(len(each) < 2 for each in runs) and len({run for each in runs for run in each}) > 1:
        return [re.sub(r"(?<=[^\t])\t+", "\t", line) for line in lines]
    return lines


def _parted(line: str, between: re.Pattern[str]) -> str:
    start = len(line) - len(_MARKER.sub("", line.lstrip(), count=1))
    first = between.search(line, start)
    if not first or first.end() == len(line) or _PARTED_ALREADY.search(line, start, first.start()):
        return line
    # Some people type two spaces after a sentence.
    rest = re.sub(r"(?<=[.!?])  (?=\w)", " ", line[first.end() :].rstrip())
    return "\t".join([line[: first.start()], *between.split(rest)]) + "\n"
