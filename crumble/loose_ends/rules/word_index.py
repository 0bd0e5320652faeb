"""Words of one length, found by the letters they have in given places.

A set of words is an integer with one bit for each, so narrowing it by a letter is a single `&`. The best
word to show has the lowest bit.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log2
from string import ascii_uppercase

UNCOMMON = 1000
"""The oddness of a word that is not common: more than a whole line of common ones."""

_MARK_LETTER = {
    letter: str.maketrans(ascii_uppercase, "".join("01"[other == letter] for other in ascii_uppercase))
    for letter in ascii_uppercase
}


class Shelf:
    def __init__(self, words: Sequence[str], oddness: Iterable[float]) -> None:
        self._length = len(words[0])
        self._text = "".join(words)  # one string is a fifth of the size of many
        self._oddness = array("f", oddness)
        self.everything = (1 << len(words)) - 1
        self.having = [_by_letter(self._text[place :: self._length]) for place in range(self._length)]
        """For each place and letter, the words that have that letter there."""

    def best(self, words: int) -> tuple[str, float]:
        """The best of these words, and its oddness."""
        number = (words & -words).bit_length() - 1
        return self._text[number * self._length : (number + 1) * self._length], self._oddness[number]


def shelve(words: Iterable[str], common: Iterable[str]) -> dict[int, Shelf]:
    """A shelf for each length. Only `words` are allowed; `common` ranks them, most familiar first."""
    # Each doubling of rank counts as one more letter. The first few hundred words are equally familiar.
    oddness = {word: log2(1 + rank / 500) for rank, word in enumerate(common)}
    by_length = defaultdict(list)
    for word in sorted(words, key=lambda word: oddness.get(word, UNCOMMON)):
        by_length[len(word)].append(word)
    return {
        length: Shelf(alike, (oddness.get(word, UNCOMMON) for word in alike))
        for length, alike in by_length.items()
        if length > 1
    }


def _by_letter(letters: str) -> dict[str, int]:
    backwards = letters[::-1]
    return {letter: int(backwards.translate(marks), 2) for letter, marks in _MARK_LETTER.items()}
