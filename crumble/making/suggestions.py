"""Words to offer an editor for a theme. Nothing here adds one to the theme: only the editor does that."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from crumble import lexicon
from crumble.errors import Refusal
from crumble.formats.word_lists import words_within
from crumble.generator import Theme
from crumble.generator.pool import Pool
from crumble.generator.usable_words import unusable
from crumble.lexicon.meanings.judgement import Judgement

OFFERED = 18
_OF_EACH_LENGTH = 10
_ALTERNATIVES = 5


class Completion(NamedTuple):
    words: tuple[str, ...]
    sentence: str


@dataclass(frozen=True)
class Offers:
    """All that Make says about a list as it is typed."""

    suggestions: list[str]
    completing: list[str]
    """Words that would complete a board, if the list cannot fill one."""
    offer: str
    """A sentence that offers those."""
    notes: list[str]


def offers(theme: Theme, required: Sequence[str]) -> Offers:
    words, sentence = completion(theme, required) or ((), "")
    return Offers(suggestions(theme), list(words), sentence, Judgement(theme).notes)


def suggestions(theme: Theme) -> list[str]:
    """More words that would suit as answers, the best first."""
    return list(_best_answers(theme)[:OFFERED])


def completion(theme: Theme, required: Sequence[str] = ()) -> Completion | None:
    """Words with which a list that cannot fill a board would. None if it can already, or if none is found."""

    def fills_a_board(extra: Iterable[str]) -> bool:
        try:
            Pool(replace(theme, words=(*theme.words, *extra)), lexicon.vocabulary(), required)
        except Refusal:
            return False
        return True

    if fills_a_board([]):
        return None
    offered = list(_best_answers(theme))
    if not fills_a_board(offered):
        return None
    if alone := tuple(islice((word for word in offered if fills_a_board([word])), _ALTERNATIVES)):
        return Completion(alone, f"Adding {_joined(alone, 'or')} would complete a board.")
    # The least suitable go first, so those that are left are the best that will do.
    for word in reversed(offered.copy()):
        if fills_a_board(other for other in offered if other != word):
            offered.remove(word)
    return Completion(tuple(offered), f"Adding {_joined(offered, 'and')} would complete a board.")


@lru_cache(maxsize=1)
def _best_answers(theme: Theme) -> tuple[str, ...]:
    """The best few of each length, with no form of another word among them. Make asks twice for each list."""
    vocabulary = lexicon.vocabulary()
    # The words of a phrase are never answers: SEA LION does not make LION one.
    taken = vocabulary.fitting(theme.title_words.union(*map(words_within, theme.words)))
    best: list[str] = []
    lengths: Counter[int] = Counter()
    for word in Judgement(theme).suitable_answers():
        if lengths[len(word)] < _OF_EACH_LENGTH and word not in taken and not unusable(word, vocabulary):
            best.append(word)
            lengths[len(word)] += 1
            taken |= vocabulary.forms(word)
    return tuple(best)


def _joined(words: Sequence[str], conjunction: str) -> str:
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last
