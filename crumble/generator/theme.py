"""A theme: the words that may be answers, and the others that fit."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from crumble.engine.board import WORD_LENGTHS, Board
from crumble.engine.decoys import with_decoys
from crumble.engine.vocabulary import Vocabulary


@dataclass(frozen=True)
class Theme:
    title: str
    words: tuple[str, ...]
    also_fits: frozenset[str] = frozenset()
    day: str | None = None
    """The one day it is for: "MM-DD", "easter", "pancake-day" or "thanksgiving"."""
    months: tuple[int, ...] = ()
    """The months it is for, 1 to 12. Empty means any."""

    @property
    def listed(self) -> frozenset[str]:
        """All that is known to fit, before forms are added. The title's own words always do."""
        plain_title = unicodedata.normalize("NFKD", self.title).encode("ascii", "ignore").decode().upper()
        return self.also_fits.union(self.words, re.findall("[A-Z]{3,}", plain_title))

    def withholding(self, words: Iterable[str]) -> "Theme":
        """The same theme, in which these words fit but are never answers."""
        also_fits = self.also_fits.union(withheld := set(words))
        return replace(self, words=tuple(w for w in self.words if w not in withheld), also_fits=also_fits)

    def board(self, rows: Iterable[str], answers: Iterable[str], vocabulary: Vocabulary) -> Board:
        """A clearable grid as a board of this theme, with all else that it can spell in the right list."""
        board = Board(self.title, tuple(rows), tuple(answers))
        # A form that joins the list may have forms of its own, and those must not be charged either.
        while (listed := with_decoys(board, vocabulary, self.listed)) != board:
            board = listed
        return board


def unusable(word: str, vocabulary: Vocabulary) -> str | None:
    """Why a word can never be an answer, if it cannot."""
    if not re.fullmatch("[A-Z]+", word):
        return "an answer has only the letters A to Z"
    if len(word) not in WORD_LENGTHS:
        return "an answer has four to seven letters"
    runs = {word[start:end] for end in range(len(word) + 1) for start in range(end)}
    if any(vocabulary.offends(run, [word]) or vocabulary.offends(run[::-1], [word]) for run in runs):
        return "its letters spell something offensive, forwards or backwards"
    return None


def set_aside_notes(theme: Theme, vocabulary: Vocabulary) -> list[str]:
    """A sentence for each kind of word in the pool that the generator will pass over."""
    by_reason: dict[str, list[str]] = {}
    for word in theme.words:
        if reason := unusable(word, vocabulary):
            by_reason.setdefault(reason, []).append(word)
    return [
        f"Set aside, as {reason}: {', '.join(words)}. Such a word still fits the theme."
        for reason, words in by_reason.items()
    ]
