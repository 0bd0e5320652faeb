"""What stops us judging a theme whose words follow no rule that we know."""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from crumble.lexicon.meanings import nearness, spelling, thesaurus
from crumble.lexicon.meanings.thesaurus import Meaning
from crumble.plain_text import theme_key

_FEWEST_KNOWN = 3
_ONE_KIND = 0.1
"""The likeness of words that are all one kind of thing, whatever their title says."""
_UNLIKE = 0.04
"""A word of the title with less likeness than this to the theme's words does not describe them."""
_FRAMING_WORDS = frozenset({
    "DAY", "NIGHT", "WEEK", "YEAR", "TIME", "GOING", "TRIP", "VISIT", "GAME", "PUZZLE", "LIST", "SOME",
    "ABOUT", "AROUND", "INSIDE", "THEIR", "FOUND", "COMMON", "FAMOUS", "FAVOURITE", "FAVORITE",
})  # fmt: skip
"""A plain title may have these, whatever it is about."""
_NAMES_A_PLACE = re.compile(r"(in|at|on) (the|an?) ", re.IGNORECASE)
"""What is found in one place may be only loosely alike."""
_NAMES_A_PROPERTY = re.compile(
    r"\b(things?|words?|what) (that|which|with|you|can|has|have)\b|\bthey\b|\bin common\b", re.IGNORECASE
)


def find(
    title: str, words: Sequence[str], known: Mapping[str, Meaning], in_title: Mapping[str, Meaning]
) -> str | None:
    """The first obstacle, as a clause. `known` and `in_title` hold the meanings that the thesaurus has."""
    unknown, given = [word for word in words if word not in known], [*known.values(), *in_title.values()]
    if unknown and (len(known) < len(unknown) or len(given) < _FEWEST_KNOWN):
        more = f" or {len(unknown) - 5} more" if unknown[5:] else ""
        return f"we know too few of the words, and not {', '.join(unknown[:5])}{more}"
    if len(known) < _FEWEST_KNOWN:
        return None  # the list is still being typed
    namesake = thesaurus.theme_keys().get(theme_key(title))
    if sum(namesake in meaning.themes for meaning in known.values()) > len(known) / 2:
        return None  # a shipped theme means the same by this title, and says what fits it
    likeness = nearness.likeness(given)
    if likeness < (nearness.UNRELATED if _NAMES_A_PLACE.match(title) else nearness.PLAINLY_RELATED):
        return "its words share no meaning, spelling or wordplay that we can find"
    if likeness < _ONE_KIND and (_NAMES_A_PROPERTY.search(title) or spelling.title_is_about_spelling(title)):
        return "its title speaks of something that the words have in common, and we cannot test for it"
    for word in sorted(in_title.keys() - _FRAMING_WORDS):
        if fmean(nearness.likeness([in_title[word], other]) for other in known.values()) < _UNLIKE:
            return f"{word} in its title is unlike its words, so the title may be a pun"
    return None
