"""Words to offer for the gaps on a set's boards."""

from crumble import lexicon
from crumble.generator import Theme
from crumble.lexicon.meanings.judgement import Judgement

_AT_SCHOOL = Theme("At school", ("PENCIL", "BOOK", "DESK", "PAPER", "LESSON", "TEACHER", "PAINT", "GAME"))
"""What is near these will do when nothing of the right length is like the list."""


def suitable_fillers(theme: Theme) -> list[str]:
    """The fillers, those most like the list first, less its own words and their forms.

    They come from a short list of their own, since the nearest common word to a party may well be BOOZE.
    """
    fillers = lexicon.filler_words()
    allowed = set(fillers) - lexicon.vocabulary().fitting(theme.listed)
    ranked = [*Judgement(theme).suitable_answers(), *Judgement(_AT_SCHOOL).suitable_answers(), *fillers]
    return [word for word in dict.fromkeys(ranked) if word in allowed]
