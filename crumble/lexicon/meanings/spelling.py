"""Themes that are about spelling: finding the pattern that their words share."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction

from crumble.lexicon.wordplay.rules import FEWEST_FOLLOWERS, Rule, counts_as_a_rule

_MOST = 0.75
"""The share of a theme's words that must follow a pattern. It allows for a slip or two."""
_LONGEST_RUN = 5

_GENERAL_PATTERNS = {
    r"(.)\1": "have a double letter",
    r"([AEIOU])\1": "have a double vowel",
    r"^(.).*\1$": "begin and end with the same letter",
    r"^(.)(.)(?:.?|(.).?\3)\2\1$": "read the same backwards",
    r"^[AEIOU]": "begin with a vowel",
    r"[AIOU]$": "end in A, I, O or U",
    r"^[^AEIOU]+$": "have no vowel but Y",
    r"[AEIOU]{3}": "have three vowels together",
}
_SILENT_LETTER = (
    r"^(KN|GN|PS|PN|WR|RH|WHO|HOUR|HON[EO]|HEIR|GU[AEIY]|ISL)|(MB|MN|GN|ALF|ALM|[AO]LK|OULD)(S|ED|ING|ER)?$"
    r"|GH|BT|ST(LE|EN)|FTEN|SC[EI]|BUI|CUIT|[GQ]UE|TCH|DG|SWOR|SWER|AISL|ALMON|ALVE|EIPT|ACHT|SCLE|CH[OR]"
)
_TITLE_ABOUT_SPELLING = re.compile(
    r"\b(letters?|spell\w*|spelt|vowels?|consonants?|syllables?|(pre|suf)fix\w*|rhym\w+|anagrams?|palindrom\w+"
    r"|homo(phone|nym)s?|phonics|revers\w+|compounds?|sounds? (a?like|the same)"
    r"|backwards?|hid(den|ing)|contain(s|ing)?|(begin|start|end)\w* (with|in)"
    r"|(before|after) \w+$|(?-i:\b[B-HJ-Z]\b(?!-)))\b|(^|\s)[-–]\w|\w[-–](\s|$)|__",
    re.IGNORECASE,
)


def title_is_about_spelling(title: str) -> bool:
    """Whether a title speaks of letters or sounds. It is only a sign: "Writing letters" passes too."""
    return _TITLE_ABOUT_SPELLING.search(title) is not None


def find_pattern(title: str, words: Collection[str], common: frozenset[str]) -> Rule | None:
    """The pattern that the most words follow, and of those the narrowest."""
    if not (title_agrees := title_is_about_spelling(title)):
        # A list of plurals, or of pastimes, is not about how its words end.
        words = [re.sub("(S|ED|ING)$", "", word) for word in words]
    found = []
    for expression, description in _candidates(title, words):
        follows = re.compile(expression).search
        followers = sum(1 for word in words if follows(word))
        if followers < max(FEWEST_FOLLOWERS, _MOST * len(words)):
            continue
        pattern = Rule(description, frozenset(filter(follows, common)))
        share = Fraction(len(pattern.words), len(common))
        # Any word follows a pattern that was read from it, so one of them is no evidence.
        chance = math.comb(len(words), followers) * share ** (followers - 1)
        if share and counts_as_a_rule(share, chance, title_agrees):
            found.append((-followers, share, pattern))
    return min(found, key=lambda each: each[:2])[-1] if found else None


def _candidates(title: str, words: Collection[str]) -> Iterator[tuple[str, str]]:
    """Regular expressions that are worth trying, each with its description."""
    runs = Counter(run for word in words for run in _runs(word))
    for run in sorted(run for run, count in runs.items() if count >= _MOST * len(words)):
        yield f"^{run}", f"begin with {run}"
        yield f"{run}$", f"end in {run}"
        yield run, f"contain {run}"
    yield from _GENERAL_PATTERNS.items()
    for letters, _ in Counter("".join(sorted(word)) for word in sorted(words)).most_common(1):
        if letters.isalpha():
            each = "".join(
                f"(?=([^{letter}]*{letter}){{{count}}})" for letter, count in Counter(letters).items()
            )
            yield f"^{each}.{{{len(letters)}}}$", "are anagrams of the answers"
    # Spelling alone cannot show that a letter is silent, so only the title can call for this.
    if "silent" in title.lower():
        yield _SILENT_LETTER, "may have a silent letter"


def _runs(word: str) -> set[str]:
    runs = {word[start : start + size] for start in range(len(word)) for size in range(1, _LONGEST_RUN + 1)}
    return set(filter(str.isalpha, runs))
