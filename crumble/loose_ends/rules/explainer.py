"""Explaining a line: finding whole words for its runs of tiles.

A line is read from left to right in steps: a blank, a lone letter and a blank, or a word and a blank. It can
be explained when some series of steps passes its far edge.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from crumble.loose_ends.rules.board import EMPTY
from crumble.loose_ends.rules.word_index import UNCOMMON, shelve

CACHED_LINES = 4096


class Word(NamedTuple):
    start: int
    text: str


class Explanation(NamedTuple):
    words: tuple[Word, ...]
    oddness: float
    """Lower for fewer, shorter and more familiar words."""

    @property
    def is_common(self) -> bool:
        return self.oddness < UNCOMMON


class Unexplained(NamedTuple):
    run: Word
    """The first run that has no word, however those before it are explained."""


class _Step(NamedTuple):
    start: int
    end: int
    """The blank or edge that closes the step."""
    words: int = 0
    """Those that fit from start to end, as bits of their shelf; none for a blank or a lone letter."""


class Explainer:
    """Finds words for lines. Build one and share it, between threads too.

    Words are in capitals, the common ones most familiar first.
    """

    def __init__(self, words: Iterable[str], common: Iterable[str]) -> None:
        self._shelves = shelve(words, common)
        self.letters_that_fit = lru_cache(CACHED_LINES)(self._letters_that_fit)
        self.knows = lru_cache(CACHED_LINES)(self._knows)  # every reply asks about the whole log again

    def _knows(self, word: str) -> bool:
        shelf = self._shelves.get(len(word))
        if shelf is None:
            return False
        words = shelf.everything
        for having, letter in zip(shelf.having, word, strict=True):
            words &= having.get(letter, 0)
        return words != 0

    def explain(self, line: str) -> Explanation | Unexplained:
        """The least odd explanation of a whole line, edge to edge."""
        best = {0: Explanation((), 0)}
        for start, end, words in self._steps(line):
            if (so_far := best.get(start)) is None:
                continue
            if words:
                text, oddness = self._shelves[end - start].best(words)
                so_far = Explanation((*so_far.words, Word(start, text)), so_far.oddness + oddness + len(text))
            if end + 1 not in best or so_far.oddness < best[end + 1].oddness:
                best[end + 1] = so_far
        furthest = max(best)
        return best[furthest] if furthest > len(line) else Unexplained(run_from(line, furthest))

    def _letters_that_fit(self, line: str) -> tuple[str, ...]:
        """For each square, the letters that could go there and leave the line explainable."""
        steps = list(self._steps(line))
        reached, finishing = {0}, {len(line) + 1}
        for step in steps:
            if step.start in reached:
                reached.add(step.end + 1)
        for step in reversed(steps):
            if step.end + 1 in finishing:
                finishing.add(step.start)

        fitting = [""] * len(line)
        unproved = {}
        for square, letter in enumerate(line):
            if letter != EMPTY:
                continue
            if square in reached and is_blank(line, square + 1) and square + 2 in finishing:
                fitting[square] = ascii_uppercase  # it would stand alone
            else:
                unproved[square] = set(ascii_uppercase)
        for start, end, words in steps:
            if words and start in reached and end + 1 in finishing:
                having = self._shelves[end - start].having
                for square, letters in unproved.items():
                    if start <= square < end:
                        here = having[square - start]
                        letters.difference_update([letter for letter in letters if words & here[letter]])
        for square, letters in unproved.items():
            fitting[square] = "".join([letter for letter in ascii_uppercase if letter not in letters])
        return tuple(fitting)

    def _steps(self, line: str) -> Iterator[_Step]:
        """Every step that fits the line, in order of start. A word that takes in no tile is never needed."""
        ends = [end for end in range(len(line) + 1) if is_blank(line, end)]
        for start in [0, *(end + 1 for end in ends[:-1])]:
            tiles: list[tuple[int, str]] = []
            read_to = start
            for end in ends:
                if end < start:
                    continue
                tiles += enumerate(line[read_to:end], read_to - start)
                if read_to == start and end - start < 2:
                    yield _Step(start, end)
                elif tiles and (shelf := self._shelves.get(end - start)):
                    words = shelf.everything
                    for place, letter in tiles:
                        words &= shelf.having[place][letter]
                        if not words:
                            break
                    else:
                        yield _Step(start, end, words)
                read_to = end + 1


def is_blank(line: str, square: int) -> bool:
    """Whether the square is empty or past the far edge."""
    return square >= len(line) or line[square] == EMPTY


def run_from(line: str, start: int) -> Word:
    return Word(start, line[start:].partition(EMPTY)[0])
