"""How near in meaning a word is to a theme's words. Scores are whole numbers, so every machine agrees.

A word scores for four signs:

- It is like the centre of the theme's words and title, by 640 bits of its `all-mpnet-base-v2` embedding.
- One of its senses is like the centre of theirs, by 320 bits of `all-MiniLM-L6-v2` for each of up to ten
  WordNet definitions.
- Plain shipped themes list it, as they were when the thesaurus was built. Those that list several of the
  theme's words count most.
- It is frequent, and has few forms.

The weights are rounded from a logistic regression on half of the shipped themes.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from crumble.lexicon.meanings.thesaurus import SENSE_BITS, WORD_BITS, Meaning

UNRELATED = 0.025
PLAINLY_RELATED = 0.06
"""Two levels of `likeness`. Between them, the title decides whether a theme is about meaning."""
_WORD_WEIGHT = 4
_SENSE_WEIGHT = 8
_THEME_WEIGHT = 45
_SAME_START = 150
"""What a word loses for beginning as a given one does. The model reads SKILLET as SKILL and ET."""
_SHARES = 2520
"""A word's say in a centre is split among its senses. Any count of them up to ten divides this."""
_NEARLY_AS_CLOSE = 150
"""How much further off than the closest word another may be, and still be worth naming."""


class _Centre(NamedTuple):
    """What some vectors have in common."""

    bits: int
    """Each bit as most of them have it."""
    telling: int
    """The half of the bits on which they agree best. The other half is mostly noise."""

    @staticmethod
    def of(vectors_by_word: Sequence[Sequence[int]], size: int) -> "_Centre":
        votes = [0] * size
        for vectors in vectors_by_word:
            say = _SHARES // len(vectors)
            for vector in vectors:
                digits = reversed(f"{vector:0{size}b}")
                votes = [v + (say if digit == "1" else -say) for v, digit in zip(votes, digits, strict=True)]
        clearest = sorted(range(size), key=lambda bit: -abs(votes[bit]))[: size // 2]
        return _Centre(sum(1 << bit for bit in clearest if votes[bit] > 0), sum(1 << bit for bit in clearest))


def ranked(
    candidates: Iterable[Meaning], given: Sequence[Meaning], hidden_themes: Collection[str] = ()
) -> list[str]:
    """The candidates, those nearest to the given words first. None is near to no words.

    It counts for a candidate if it is like the words, if one of its senses is like their senses, and if
    shipped themes list it, above all those that list several of the words too.
    """
    if not given:
        return []
    word_bits, word_telling = _Centre.of([[meaning.vector] for meaning in given], WORD_BITS)
    sense_bits, sense_telling = _Centre.of([meaning.senses for meaning in given], SENSE_BITS)
    words_listed = Counter(theme for meaning in given for theme in meaning.themes)
    similarity = defaultdict(int, {theme: count * count for theme, count in words_listed.items()})
    starts = {meaning.word[:4] for meaning in given}

    found = {}
    # This runs for thousands of words, so it avoids calls of our own.
    for word, vector, senses, themes, score in candidates:
        score -= _WORD_WEIGHT * ((vector ^ word_bits) & word_telling).bit_count()
        sense_distance = SENSE_BITS
        for sense in senses:
            if (differing := ((sense ^ sense_bits) & sense_telling).bit_count()) < sense_distance:
                sense_distance = differing
        score -= _SENSE_WEIGHT * sense_distance
        if hidden_themes:
            themes = [theme for theme in themes if theme not in hidden_themes]
        if themes:
            listings = (1 + len(themes)) * (1 + sum(map(similarity.__getitem__, themes)))
            score += round(_THEME_WEIGHT * math.log(listings))
        found[word] = score - _SAME_START if word[:4] in starts else score
    return sorted(found, key=found.__getitem__, reverse=True)


def distance(one: Meaning, other: Meaning) -> int:
    closest_senses = min((a ^ b).bit_count() for a in one.senses for b in other.senses)
    return _WORD_WEIGHT * (one.vector ^ other.vector).bit_count() + _SENSE_WEIGHT * closest_senses


def closest(meaning: Meaning, given: dict[str, Meaning]) -> list[str]:
    """The one or two of the given words that are most like this one."""
    nearest = sorted((distance(meaning, other), word) for word, other in given.items())[:2]
    return [word for how_far, word in nearest if how_far <= nearest[0][0] + _NEARLY_AS_CLOSE]


def likeness(meanings: Sequence[Meaning]) -> float:
    """How alike some words are, on average: about 0 if picked at random, and 1 if the same."""
    pairs = list(combinations(meanings, 2))
    differing = sum((one.vector ^ other.vector).bit_count() for one, other in pairs)
    return 1 - 2 * differing / (WORD_BITS * len(pairs)) if pairs else 0
