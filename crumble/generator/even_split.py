"""A list of answers, split evenly over the fewest boards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, count, product
from math import ceil

from crumble.engine.answers import Answer
from crumble.engine.board import MOST_ANSWERS
from crumble.engine.grid import LARGEST
from crumble.errors import Refusal

MAX_ENTRIES = 1000

Group = list[str]
"""The words of one board, as tiles."""


def split_evenly(answers: Sequence[Answer]) -> list[tuple[Answer, ...]]:
    """The answers of each board, in the list's order. Answers with the same tiles go on different boards."""
    if not answers:
        raise Refusal("The list has no words.")
    if len(answers) > MAX_ENTRIES:
        raise Refusal(f"The list has {len(answers):,} entries; the limit is {MAX_ENTRIES:,}.")
    if faults := [f"“{a.written[:40]}” cannot be an answer, as {a.fault}." for a in answers if a.fault]:
        raise Refusal(*faults)

    words = sorted((answer.tiles for answer in answers), key=lambda word: (-len(word), word))
    fewest = max(len(words) / MOST_ANSWERS, _tiles(words) / LARGEST.cells, *Counter(words).values())
    groups = next(filter(None, (_split(words, boards) for boards in count(ceil(fewest)))))
    placed: dict[int, list[Answer]] = {}
    for answer in answers:
        number = next(number for number, group in enumerate(groups) if answer.tiles in group)
        groups[number].remove(answer.tiles)
        placed.setdefault(number, []).append(answer)
    return [tuple(group) for group in placed.values()]


def _split(words: Sequence[str], boards: int) -> list[Group] | None:
    """Deal the words round like cards, then lighten the fullest board for as long as that can be done."""
    groups = [list(words[first::boards]) for first in range(boards)]
    while True:
        groups.sort(key=_tiles)
        fullest = groups[-1]
        overflows = _tiles(fullest) > LARGEST.cells
        # One for one keeps the numbers of words level. Only a board that overflows may upset that.
        sizes = [(1, 1), (1, 0), (1, 2), (2, 1), (2, 2), (1, 3), (2, 3)] if overflows else [(1, 1)]
        exchanges = (
            (other, exchange)
            for size in sizes
            for other in groups[:-1]
            for exchange in _exchanges(fullest, other, *size)
        )
        if not (found := next(exchanges, None)):
            return None if overflows else groups
        other, (fullest[:], other[:]) = found


def _exchanges(full: Group, other: Group, give: int, take: int) -> Iterator[tuple[Group, Group]]:
    """The two groups after each exchange that brings their numbers of tiles closer."""
    gap = _tiles(full) - _tiles(other)
    if gap < 2 or max(len(full) - give + take, len(other) + give - take) > MOST_ANSWERS:
        return
    for given, taken in product(combinations(full, give), combinations(other, take)):
        if 0 < _tiles(given) - _tiles(taken) < gap and not ({*given} & {*other} or {*taken} & {*full}):
            yield (
                [word for word in full if word not in given] + list(taken),
                [word for word in other if word not in taken] + list(given),
            )


def _tiles(words: Sequence[str]) -> int:
    return sum(map(len, words))
