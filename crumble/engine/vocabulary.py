"""What the rules need to know about English: common words, offensive ones, and forms of a word."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from crumble.engine.word_finder import Trie, build_trie

VOWELS = "AEIOU"


class Vocabulary:
    def __init__(
        self, common: Iterable[str], offensive: Iterable[str], families: Iterable[Sequence[str]]
    ) -> None:
        self.common = frozenset(common)
        self.offensive = frozenset(offensive)
        self._relatives: dict[str, tuple[str, ...]] = {}
        for family in families:
            for word in family:
                self._relatives[word] = (*self._relatives.get(word, ()), *family)

    @cached_property
    def trie(self) -> Trie:
        """The common and the offensive words."""
        return build_trie(sorted(self.common | self.offensive))

    @cached_property
    def offensive_trie(self) -> Trie:
        return build_trie(sorted(self.offensive))

    def forms(self, word: str) -> set[str]:
        """The word with its inflections and other spellings: STORM gives STORMS, STORMED and STORMY."""
        recorded = self._relatives.get(word)
        if recorded is None:
            return {word, word + "S"} | (_regular_forms(word) | {word.removesuffix("S")}) & self.common
        # The recorded families miss some nouns that are used as verbs or adjectives. So regular forms count
        # too, since it is better to free a doubtful word than to charge for it.
        return set(recorded) | _regular_forms(word) & self.common

    def fitting(self, words: Iterable[str]) -> set[str]:
        """All that fits a theme, given the words listed for it."""
        return {form for word in words for form in self.forms(word)}

    def is_familiar(self, word: str) -> bool:
        """Whether it is common in any of its forms: TULIPS is as well known as TULIP."""
        return not self.common.isdisjoint(self.forms(word))

    def offends(self, word: str, answers: Iterable[str]) -> bool:
        """Whether a board should not spell this on the tiles of these answers.

        Letters inside an answer are no offence, whether forwards (GRAPE) or backwards (POWER).
        """
        return word in self.offensive and not any(
            word != answer and (word in answer or word in answer[::-1]) for answer in answers
        )


def _regular_forms(word: str) -> set[str]:
    if word.endswith("E"):
        stems = [word[:-1]]
    elif len(word) > 2 and word[-1] not in VOWELS and word[-2] in VOWELS and word[-3] not in VOWELS:
        stems = [word, word + word[-1]]
    else:
        stems = [word]
    forms = {word + "S", word + "Y"} | {stem + ending for stem in stems for ending in ("ED", "ING", "Y")}
    if word.endswith("Y"):
        forms |= {word[:-1] + "IES", word[:-1] + "IED"}
    if word.endswith(("S", "X", "Z", "CH", "SH", "O")):
        forms.add(word + "ES")
    return forms
