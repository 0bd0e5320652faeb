"""Themes that are wordplay: finding the rules that their words follow."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import NamedTuple

from crumble import lexicon
from crumble.lexicon import data_files
from crumble.lexicon.wordplay import compounds, sounds

_MOST = 0.6
"""The share of a theme's words that must follow a rule. No dictionary has every phrase or creature."""
_NEARLY_ALL = 0.85
"""The share, if the words are alike in meaning. Many a tree goes before TREE, and that is no wordplay."""
FEWEST_FOLLOWERS = 3
_CHANCE = 1e-5
_CHANCE_IF_THE_TITLE_AGREES = 1e-3
"""A rule counts only if words picked at random would be less likely than this to follow it as well."""
_TOO_WIDE = 0.35
"""The share of common words past which a rule would leave too few to be decoys."""
_ENDINGS = frozenset({"LESS", "LIKE", "ABLE"})
"""These make no compound, but a player may well try WATER and LESS."""

_BLANK = r"(?:_+|\.{3}|…|\*+|\?{2,}|-{2,}|—+|\bblank\b)"
_QUOTED_WORD = r"(?:the word )?[\"'“‘]?([a-z]+)[\"'”’]?\W*$"
_NAMES_PARTNER_AFTER = re.compile(
    rf"(?:^|[\s:]){_BLANK}[ +-]*([a-z]+)\W*$|\b(?:before|precedes?) {_QUOTED_WORD}"
)
_NAMES_PARTNER_BEFORE = re.compile(
    rf"([a-z]+)[ +-]*_+|(?:^|: )([a-z]+) ?{_BLANK}$|\b(?:after|follows?) {_QUOTED_WORD}"
)
_NAMES_RHYME = re.compile(rf"\brhym\w+ with {_QUOTED_WORD}")


class Rule(NamedTuple):
    description: str
    """What its words do, such as "go before HOUSE"."""
    words: frozenset[str]
    """The common words that follow it."""
    doubtful: frozenset[str] = frozenset()
    """Further words that may follow it, or are too short to play. They are free, but never offered."""


class _Candidate(NamedTuple):
    description: str
    followers: Callable[[Collection[str]], Collection[str]]
    """Picks out the words that follow it."""
    is_read_from_words: bool = False
    doubtful: frozenset[str] = frozenset()


def find_rules(title: str, words: Collection[str], *, title_agrees: bool, are_alike: bool) -> list[Rule]:
    """Any rule that the title states, then those that the most words follow, the narrowest first."""
    common, found = lexicon.vocabulary().common, []
    enough = max(FEWEST_FOLLOWERS, (_NEARLY_ALL if are_alike and not title_agrees else _MOST) * len(words))
    # If enough of the words follow a rule, one of these does. Most rules need trying on no more.
    sample = list(words)[math.ceil(enough) - 1 :]
    for description, followers, is_read_from_words, doubtful in (
        *_partners(words, enough),
        *_rhymes(words, enough),
        *_disguises(),
    ):
        if followers(sample) and (count := len(followers(words))) >= enough:
            following = frozenset(followers(common))
            share = Fraction(max(1, len(following)), len(common))
            # Any word follows a rule that was read from it, so one of them is no evidence.
            chance = math.comb(len(words), count) * share ** (count - is_read_from_words)
            if counts_as_a_rule(share, chance, title_agrees):
                found.append(
                    (-count, chance, Rule(description, following, doubtful.union(followers(_short_words()))))
                )
    stated = _stated_rule(title, words)
    best = [rule for fewer, _, rule in sorted(found) if fewer == min(found)[0]]
    return [stated, *best] if stated else best


def counts_as_a_rule(share: Fraction, chance: Fraction, title_agrees: bool) -> bool:
    """`share` of the common words follow it, and `chance` is that of random words doing as well as these."""
    return share <= _TOO_WIDE and chance < (_CHANCE_IF_THE_TITLE_AGREES if title_agrees else _CHANCE)


def _stated_rule(title: str, words: Collection[str]) -> Rule | None:
    """The rule that a title spells out, as "___ house" does, if some of the words bear it out."""
    common = lexicon.vocabulary().common
    for names, candidate_for in (
        (_NAMES_PARTNER_AFTER, _going_before),
        (_NAMES_PARTNER_BEFORE, _going_after),
        (_NAMES_RHYME, _rhyming_with),
    ):
        if named := names.search(title.lower()):
            description, followers, _, doubtful = candidate_for("".join(named.groups("")).upper())
            # If few of the editor's words are known to follow it, most others that do are unknown too.
            if len({*followers(words), *doubtful.intersection(words)}) >= max(1, len(words) / 2):
                return Rule(
                    description, frozenset(followers(common)), doubtful.union(followers(_short_words()))
                )
    return None


def _going_before(partner: str) -> _Candidate:
    listed, seen = compounds.before(partner)
    plural = compounds.before(partner + "S")
    return _Candidate(f"go before {partner}", (listed | plural.listed).intersection, True, seen | plural.seen)


def _going_after(partner: str) -> _Candidate:
    listed, seen = compounds.after(partner)
    return _Candidate(f"go after {partner}", listed.intersection, True, seen | _ENDINGS)


def _partners(words: Collection[str], enough: float) -> Iterator[_Candidate]:
    for counts, candidate_for in (
        (compounds.count_partners("after", words), _going_before),
        (compounds.count_partners("before", words), _going_after),
    ):
        shared = {partner for partner, count in counts.items() if count >= enough}
        yield from map(candidate_for, shared - {partner + "S" for partner in shared})


def _endings(words: Collection[str]) -> dict[str, set[str]]:
    said = sounds.pronunciations(words)
    return {word: sounds.endings(sounds.with_british(ways)) for word, ways in said.items()}


def _rhyming_with(model: str) -> _Candidate:
    return _ending_in(model, _endings([model]).get(model, set()))


def _ending_in(model: str, endings: set[str]) -> _Candidate:
    def followers(words: Collection[str]) -> list[str]:
        return [word for word, its_own in _endings(words).items() if its_own & endings]

    return _Candidate(f"rhyme with {model}", followers, True)


def _rhymes(words: Collection[str], enough: float) -> Iterator[_Candidate]:
    by_ending = defaultdict(list)
    for word, endings in _endings(words).items():
        for ending in endings:
            by_ending[ending].append(word)
    return (_ending_in(min(each), {ending}) for ending, each in by_ending.items() if len(each) >= enough)


def _disguises() -> Iterator[_Candidate]:
    """The rules under which each word stands for another."""
    homophones = cache(sounds.homophones)

    def sounding_like(members: frozenset[str], words: Collection[str]) -> list[str]:
        return [word for word, others in homophones(frozenset(words)).items() if others & members]

    yield _Candidate("spell a word backwards", _reversible)
    yield _Candidate("sound like another word", sounds.homophones)
    for name, members in sets().items():
        yield _Candidate(f"hide {name}", partial(_hiding, members), doubtful=members)
        yield _Candidate(f"hide {name} backwards", partial(_hiding_backwards, members))
        yield _Candidate(f"are anagrams of {name}", partial(_scrambling, members))
        yield _Candidate(f"sound like {name}", partial(sounding_like, members), doubtful=members)


def _reversible(words: Collection[str]) -> list[str]:
    return [word for word in words if lexicon.is_word(word[::-1])]


def _hiding(members: frozenset[str], words: Collection[str]) -> list[str]:
    # A list of CATS and DOGS hides nothing.
    others = (word for word in words if members.isdisjoint([word, word.removesuffix("S")]))
    return [word for word in others if not members.isdisjoint(_runs(word))]


def _hiding_backwards(members: frozenset[str], words: Collection[str]) -> list[str]:
    return [word for word in words if not members.isdisjoint(_runs(word[::-1]))]


@lru_cache(maxsize=100)
def _runs(word: str) -> set[str]:
    """Every run of two or more of its letters."""
    return {word[start:end] for end in range(len(word) + 1) for start in range(end - 1)}


def _scrambling(members: frozenset[str], words: Collection[str]) -> list[str]:
    letters = _sorted_letters(members)
    return [word for word in words if word not in members and "".join(sorted(word)) in letters]


@cache
def _sorted_letters(members: frozenset[str]) -> set[str]:
    return {"".join(sorted(member)) for member in members}


@cache
def _short_words() -> list[str]:
    """The common three-letter words. They are never played, but EYE goes before BALL, so EYES is free."""
    return [word for word in lexicon.common_crossword_words() if len(word) == 3]


@cache
def sets() -> dict[str, frozenset[str]]:
    """The members of each set that words may hide, by a name such as "a number"."""
    entries = (line.split(": ") for line in data_files.lines("sets") if not line.startswith("#"))
    return {name: frozenset(members.upper().split()) for name, members in entries}
