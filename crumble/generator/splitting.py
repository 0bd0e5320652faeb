"""Splitting a list of words among the fewest boards that hold them all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from crumble.engine.board import WORD_LENGTHS
from crumble.engine.grid import CLASSIC
from crumble.engine.vocabulary import Vocabulary
from crumble.generator.pool import PART_SHAPES, SHAPES, Shape, clashes_among, lacking, shape_of

_DEAD_ENDS = 300
"""How many a search may meet before it gives up. Only words that cannot share a board lead to any."""
_CROWD = 3
"""So many words one letter away from another, and it is hard to lay them all on one board."""

Words = tuple[str, ...]
_Clashes = dict[str, set[str]]
_Counts = tuple[int, ...]
"""A number of words for each length, shortest first."""


class Group(NamedTuple):
    """The list's words for one board."""

    own: Words
    """Each word of the list is the own word of just one group."""
    repeats: Words
    """Other groups' words, which help to make up the letters."""
    gaps: Shape
    """The lengths of the words that it still lacks."""


def split(words: Sequence[str], vocabulary: Vocabulary, most: int) -> list[Group] | None:
    """The fewest groups that hold some different, usable words; or None if that is more than `most`."""
    if _letters(words) > most * CLASSIC.cells:
        return None
    clashes = clashes_among(words, vocabulary)
    hardest_first = sorted(words, key=lambda word: (-len(clashes[word]), -len(word)))
    # Shapes that the list can fill by itself are tried first, then those with one gap, and so on.
    gaps = {shape: len(lacking(shape, shape_of(words))) for shape in SHAPES}
    dealers = [
        _Dealer([shape for shape in SHAPES if gaps[shape] <= allowed], clashes)
        for allowed in sorted(set(gaps.values()))
    ]
    for count in range(1, most + 1):
        for dealer in dealers:
            for dealt in islice(dealer.deals([()] * count, hardest_first), _DEAD_ENDS):
                if dealt:
                    return _completed(dealt, words, clashes)
    return None


class _Dealer:
    """Puts words into groups, so that each group is all or part of one of some shapes."""

    def __init__(self, shapes: Sequence[Shape], clashes: _Clashes) -> None:
        self.clashes = clashes
        self.spaces = {
            part: [_counts(lacking(shape, part)) for shape in shapes if not lacking(part, shape)]
            for part in PART_SHAPES
        }
        """For each part of a shape, the sets of words that would make it whole."""
        self.known: dict[tuple[tuple[Shape, ...], _Counts], bool] = {}

    def deals(self, groups: list[Words], waiting: Sequence[str]) -> Iterator[list[Words] | None]:
        """Each way to add the waiting words to the groups, and None for each dead end."""
        parts = tuple(sorted(map(shape_of, groups)))
        if not all(map(self.spaces.get, parts)) or not self.has_room(parts, _counts(shape_of(waiting))):
            return
        if not waiting:
            yield groups
            return
        word, *later = waiting
        # The emptiest group is tried first, so that every board gets its share of the list.
        for group in sorted(dict.fromkeys(groups), key=_letters):
            if self.clashes[word].isdisjoint(group):
                at = groups.index(group)
                yield from self.deals([*groups[:at], (*group, word), *groups[at + 1 :]], later)
        yield None

    def has_room(self, parts: tuple[Shape, ...], waiting: _Counts) -> bool:
        """Whether the waiting words can join groups of these shapes, going by their lengths alone."""
        if not any(waiting):
            return True
        letters = sum(length * count for length, count in zip(WORD_LENGTHS, waiting, strict=True))
        if letters + sum(map(sum, parts)) > len(parts) * CLASSIC.cells:
            return False
        if (parts, waiting) not in self.known:
            self.known[parts, waiting] = any(
                self.has_room(parts[1:], _less(waiting, space)) for space in self.spaces[parts[0]]
            )
        return self.known[parts, waiting]


def _completed(dealt: Sequence[Words], words: Sequence[str], clashes: _Clashes) -> list[Group]:
    """The groups, with repeats wherever one will fit. The words repeated least so far are taken first."""
    groups: list[Group] = []
    for own in dealt:
        repeated = Counter(word for group in groups for word in group.repeats)
        spare = sorted((word for word in words if word not in own), key=repeated.__getitem__)
        options = [
            _with_repeats(tuple(sorted(own, key=words.index)), shape, spare, clashes)
            for shape in SHAPES
            if not lacking(shape_of(own), shape)
        ]
        groups.append(min(options, key=lambda group: (len(group.gaps), len(group.repeats))))
    return groups


def _with_repeats(own: Words, shape: Shape, spare: Sequence[str], clashes: _Clashes) -> Group:
    repeats, gaps = list[str](), list(lacking(shape, shape_of(own)))
    for word in spare:
        if len(word) in gaps and can_make_up(word, [*own, *repeats], clashes[word]):
            repeats.append(word)
            gaps.remove(len(word))
    return Group(own, tuple(repeats), tuple(gaps))


def can_make_up(word: str, others: Sequence[str], clashing: set[str]) -> bool:
    """Whether a word is worth adding to a board for its letters. TELL is not, to BELL, SELL and WELL."""
    near = _less_a_letter(word)
    return clashing.isdisjoint(others) and sum(bool(near & _less_a_letter(each)) for each in others) < _CROWD


def _less_a_letter(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _letters(words: Sequence[str]) -> int:
    return sum(map(len, words))


def _counts(shape: Shape) -> _Counts:
    return tuple(map(shape.count, WORD_LENGTHS))


def _less(waiting: _Counts, space: _Counts) -> _Counts:
    return tuple(max(0, count - placed) for count, placed in zip(waiting, space, strict=True))
