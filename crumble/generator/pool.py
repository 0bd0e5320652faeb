"""Which sets of a theme's words can fill a board, and what to add when none can."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement
from random import Random

from crumble.engine.answers import tiles_of
from crumble.engine.board import WORD_COUNTS, WORD_LENGTHS
from crumble.engine.grid import CLASSIC
from crumble.engine.vocabulary import Vocabulary
from crumble.errors import Refusal
from crumble.generator.style import STANDARD_STYLE, Style
from crumble.generator.theme import Theme
from crumble.generator.usable_words import left_out_notes, unusable

MAX_POOL = 1000

Shape = tuple[int, ...]
"""The lengths of some words, shortest first."""

SHAPES: list[Shape] = [
    shape
    for count in WORD_COUNTS
    for shape in combinations_with_replacement(WORD_LENGTHS, count)
    if sum(shape) == CLASSIC.cells
]
PART_SHAPES = {
    part for shape in SHAPES for size in range(len(shape) + 1) for part in combinations(shape, size)
}
"""The shapes that more words could make whole, and the whole ones."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class Pool:
    """The words that may be answers, as tiles. Making one raises Refusal unless some can fill a board."""

    def __init__(
        self,
        theme: Theme,
        vocabulary: Vocabulary,
        required: Iterable[str] = (),
        style: Style = STANDARD_STYLE,
    ) -> None:
        required = sorted(set(required))
        self.required = sorted(set(map(tiles_of, required)))
        offered = {*theme.words, *required}
        if len(offered) > MAX_POOL:
            raise Refusal(f"The theme has {len(offered):,} words; the limit is {MAX_POOL:,}.")
        self.words = sorted({tiles_of(word) for word in offered if not unusable(word, vocabulary)})
        self.clashes = clashes_among(self.words, vocabulary)
        self._weights = {word: style.familiar if vocabulary.is_familiar(word) else 1 for word in self.words}
        if faults := self._required_faults(required, vocabulary):
            raise Refusal(*faults)

        self._optional = [w for w in self.words if w not in self.required and self.allows(w, self.required)]
        self.of_length = {n: [word for word in self._optional if len(word) == n] for n in WORD_LENGTHS}
        self._examples = self._example_of_each_shape()
        self._shapes = [shape for shape in SHAPES if shape in self._examples]
        if not self._shapes:
            has_phrases = any(" " in word and unusable(word, vocabulary) for word in theme.words)
            commas = ["If a phrase is really separate words, put commas between them."] if has_phrases else []
            raise Refusal(*self._shortfall(), *left_out_notes(theme, vocabulary), *commas)

    def allows(self, word: str, others: Iterable[str]) -> bool:
        return self.clashes[word].isdisjoint(others)

    def choose(self, words: Sequence[str], rng: Random) -> str:
        [word] = rng.choices(words, [self._weights[word] for word in words])
        return word

    def draw(self, rng: Random) -> list[str]:
        """Words that fill a board, shuffled. Six, seven and eight are equally likely, if all can be had."""
        count = rng.choice(sorted({len(shape) for shape in self._shapes}))
        shape = rng.choice([shape for shape in self._shapes if len(shape) == count])
        words = list(self.required)
        for length in lacking(shape, shape_of(words)):
            options = [
                word for word in self.of_length[length] if word not in words and self.allows(word, words)
            ]
            if not options:
                words = list(self._examples[shape])
                break
            words.append(self.choose(options, rng))
        rng.shuffle(words)
        return words

    def _required_faults(self, written: Sequence[str], vocabulary: Vocabulary) -> list[str]:
        if faults := [
            f"{word} cannot be an answer, as {reason}."
            for word in written
            if (reason := unusable(word, vocabulary))
        ]:
            return faults
        if shape_of(self.required) not in PART_SHAPES:
            return [
                f"The {len(self.required)} required words have {sum(map(len, self.required))} letters, and "
                f"no board of six to eight words and {CLASSIC.cells} letters holds them all. Require fewer."
            ]
        return [
            f"{word} and {other} cannot share a board, as one is a form or a part of the other."
            for word, other in combinations(self.required, 2)
            if other in self.clashes[word]
        ]

    def _example_of_each_shape(self) -> dict[Shape, tuple[str, ...]]:
        """Every shape, whole or part, that words with no clash can take.

        Trying every set of words would take too long. So the words are taken in turn, and of the sets so far
        we keep just one for each pairing of a shape with the later words that it rules out. Words that clash
        are queued next to each other, which keeps those pairings few.
        """
        queue = _clashing_together(self._enough_words(), self.clashes)
        choices = {(shape_of(self.required), frozenset[str]()): tuple(self.required)}
        later = set(queue)
        for word in queue:
            later.remove(word)
            rules_out = self.clashes[word] & later
            grown = {}
            for (shape, barred), chosen in choices.items():
                grown[shape, barred - {word}] = chosen
                if word not in barred and (longer := tuple(sorted((*shape, len(word))))) in PART_SHAPES:
                    grown[longer, barred | rules_out] = (*chosen, word)
            choices = grown
        return {shape: chosen for (shape, _), chosen in choices.items()}

    def _enough_words(self) -> list[str]:
        """A shorter list that can take all the same shapes.

        No board needs more than eight words of one length, so eight that clash with nothing will do.
        """
        kept = set(self._optional)
        for length in reversed(WORD_LENGTHS):
            free = [word for word in self.of_length[length] if self.allows(word, kept)]
            if len(free) >= max(WORD_COUNTS):
                kept = kept.difference(self.of_length[length]).union(free[: max(WORD_COUNTS)])
        return sorted(kept)

    def _shortfall(self) -> list[str]:
        fixes = {
            lacking(shape, part)
            for shape in SHAPES
            for part in self._examples
            if Counter(part) <= Counter(shape)
        }
        fewest = min(map(len, fixes))
        fixes = {fix for fix in fixes if len(fix) == fewest}
        if fewest == 1:
            advice = f"a word of {' or '.join(_NUMBERS[length] for (length,) in sorted(fixes))} letters"
        else:
            evenest = Counter(min(fixes, key=lambda fix: fix[::-1]))
            kinds = " and ".join(
                f"{_NUMBERS[n]} of {_NUMBERS[length]} letters" for length, n in evenest.items()
            )
            advice = f"at least {_NUMBERS[fewest]} more words, such as {kinds}"
        including = f", including {', '.join(self.required)}," if self.required else ""
        reasons = [
            f"No six to eight of these words{including} make exactly {CLASSIC.cells} letters: add {advice}."
        ]
        if pairs := [f"{a} and {b}" for a in self.words for b in sorted(self.clashes[a]) if a < b]:
            reasons.append(
                f"A word cannot share a board with a form or a part of itself: {'; '.join(pairs[:5])}."
            )
        return reasons


def shape_of(words: Iterable[str]) -> Shape:
    return tuple(sorted(map(len, words)))


def lacking(shape: Shape, part: Shape) -> Shape:
    return tuple((Counter(shape) - Counter(part)).elements())


def clashes_among(words: Sequence[str], vocabulary: Vocabulary) -> dict[str, set[str]]:
    """For each word, its forms and the words it shares a run of tiles with, as RAIN does with RAINBOW."""
    clashes: dict[str, set[str]] = {word: set() for word in words}
    for word in words:
        runs = {word[start : start + length] for length in WORD_LENGTHS for start in range(len(word))}
        for other in (vocabulary.forms(word) | runs | {run[::-1] for run in runs}) - {word}:
            if other in clashes:
                clashes[word].add(other)
                clashes[other].add(word)
    return clashes


def _clashing_together(words: Sequence[str], clashes: dict[str, set[str]]) -> list[str]:
    unplaced, waiting, ordered = set(words), list(words), []
    while waiting:
        if (word := waiting.pop()) in unplaced:
            unplaced.remove(word)
            ordered.append(word)
            waiting += sorted(clashes[word])
    return ordered
