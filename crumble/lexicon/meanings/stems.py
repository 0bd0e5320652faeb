"""Words that are built on the same stem, as BAKE, BAKER and BAKERY are."""

from collections.abc import Collection

from crumble.engine.vocabulary import VOWELS
from crumble.lexicon.meanings import thesaurus

_INFLECTIONS = ("S", "ES", "ED", "ING")
_SUFFIXES = (
    *_INFLECTIONS,
    *("ER", "OR", "ERY", "RY", "IST", "IAN", "ANT", "ESS", "EE"),  # who does it, and where
    *("AGE", "ION", "ATION", "MENT", "NESS", "ITY", "ISM", "URE", "TH", "DOM", "HOOD", "SHIP"),
    *("Y", "LY", "AL", "IC", "ISH", "IVE", "OUS", "FUL", "LESS", "ABLE", "EN", "EST", "ISE", "IZE"),
)
_SHORTEST_STEM = 3


def uninflected(word: str) -> list[str]:
    """What the word may be an inflection of. Not all of these are words."""
    return _without(word, _INFLECTIONS)


def sharing_a_stem(words: Collection[str], among: frozenset[str]) -> dict[str, str]:
    """Each word of `among` that shares a stem with one of `words`, and the word that it shares it with."""
    guesses = {
        stem: word
        for word in sorted(words)
        for base in (word, *uninflected(word))
        for stem in (base, *_without(base, _SUFFIXES))
    }
    stems = thesaurus.look_up(guesses).keys() | guesses.keys() & among
    return {relative: guesses[stem] for stem in sorted(stems) for relative in _built_on(stem) & among}


def _without(word: str, suffixes: Collection[str]) -> list[str]:
    stems = []
    for suffix in filter(word.endswith, suffixes):
        rest = word.removesuffix(suffix)
        if len(rest) >= _SHORTEST_STEM:
            # The suffix may have cost an E (BAKER), doubled a letter (RUNNER) or changed a Y (CARRIER).
            stems += [
                stem for stem in (rest + "E", rest, rest[:-1], rest[:-1] + "Y") if word in _add(stem, suffix)
            ]
    return stems


def _built_on(stem: str) -> set[str]:
    return {stem, *(word for suffix in _SUFFIXES for word in _add(stem, suffix))}


def _add(stem: str, suffix: str) -> list[str]:
    """The ways in which the two may be spelt together."""
    spellings = [stem + suffix]
    if stem.endswith("Y"):
        spellings.append(stem[:-1] + "I" + suffix)
    elif suffix[0] in VOWELS + "Y":
        spellings.append((stem[:-1] if stem.endswith("E") else stem + stem[-1]) + suffix)
    return spellings
