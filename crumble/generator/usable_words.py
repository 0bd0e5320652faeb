"""Which of a theme's words can be answers on the calendar."""

from crumble.engine.answers import spelling_fault, tiles_of
from crumble.engine.board import WORD_LENGTHS
from crumble.engine.vocabulary import Vocabulary
from crumble.generator.theme import Theme


def unusable(word: str, vocabulary: Vocabulary) -> str | None:
    """Why a word or phrase can never be a day's answer, if it cannot."""
    if fault := spelling_fault(word):
        return fault
    if len(tiles := tiles_of(word)) not in WORD_LENGTHS:
        return "an answer has four to seven letters"
    if tiles in vocabulary.offensive:
        return "an answer cannot be a word that some find offensive"
    return None


def left_out_notes(theme: Theme, vocabulary: Vocabulary) -> list[str]:
    """A sentence for each kind of word in the pool that the generator will pass over."""
    by_reason: dict[str, list[str]] = {}
    for word in theme.words:
        if reason := unusable(word, vocabulary):
            by_reason.setdefault(reason, []).append(word)
    return [
        f"Left out, as {reason}: {', '.join(words)}. Such a word still fits the theme."
        for reason, words in by_reason.items()
    ]
