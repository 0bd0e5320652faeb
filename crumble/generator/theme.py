"""A theme: the words that may be answers, and the others that fit."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from crumble.engine.answers import Answer, capitals, tiles_of, unaccented
from crumble.engine.board import Board, Difficulty
from crumble.engine.decoys import with_decoys
from crumble.engine.vocabulary import Vocabulary


@dataclass(frozen=True)
class Twist:
    """What a theme's answers turn out to share, when its title is a riddle."""

    kind: str
    """Such as "hidden" or "rhyme". The archive keeps two of a kind apart."""
    explanation: str
    shown: tuple[tuple[str, str], ...]
    """Answers, each with what the ending shows for it: OFTEN with "OF[TEN]"."""


@dataclass(frozen=True)
class Theme:
    title: str
    words: tuple[str, ...]
    """As they are written, in capitals: SEA LION, CAFÉ."""
    also_fits: frozenset[str] = frozenset()
    day: str | None = None
    """The one day it is for: "MM-DD", "easter", "pancake-day" or "thanksgiving"."""
    months: tuple[int, ...] = ()
    """The months it is for, 1 to 12. Empty means any."""
    near: frozenset[str] = frozenset()
    """Words that are free because they may fit. `crumble.lexicon.meanings` works them out, forms and all."""
    byline: str = ""
    note: str = ""
    """This and the byline are passed on to each board that is made."""
    suits: Difficulty | None = None
    """The archive's days that it is written for."""
    always: tuple[str, ...] = ()
    """Answers that each of the archive's boards must have, as Thanksgiving must have TURKEY."""
    twist: Twist | None = None

    @classmethod
    def of(cls, board: Board) -> "Theme":
        """The theme as far as a board's title and answers tell it."""
        return cls(board.theme, tuple(map(capitals, board.written_words)))

    @property
    def title_words(self) -> frozenset[str]:
        plain_title = unicodedata.normalize("NFKD", self.title).encode("ascii", "ignore").decode().upper()
        return frozenset(re.findall("[A-Z]{3,}", plain_title))

    @property
    def listed(self) -> frozenset[str]:
        """All that is known to fit, before forms are added. The title's own words always do.

        So do the words within a phrase, and a word without its accents: LION for SEA LION, CAFE for CAFÉ.
        """
        within = {part for word in self.words for part in _parts(word)}
        return self.also_fits.union(within, map(unaccented, within), self.title_words)

    def fitting(self, vocabulary: Vocabulary) -> set[str]:
        """Every word that the search must not count as a decoy."""
        return vocabulary.fitting(self.listed) | self.near

    def withholding(self, words: Iterable[str]) -> "Theme":
        """The same theme, in which these words fit but are never answers."""
        withheld = set(map(tiles_of, words))
        kept = tuple(word for word in self.words if tiles_of(word) not in withheld)
        parts = (part for word in set(self.words).difference(kept) for part in _parts(word))
        return replace(self, words=kept, also_fits=self.also_fits.union(withheld, parts))

    def board(self, rows: Iterable[str], answers: Iterable[str], vocabulary: Vocabulary) -> Board:
        """A clearable grid as a board of this theme, with all else that it can spell in the right list."""
        board = Board(self.title, tuple(rows), tuple(answers), byline=self.byline, note=self.note)
        shown = dict(self.twist.shown if self.twist else ())
        if len(set(shown.values())) == 1:
            shown = {}  # a rhyme is the same for every answer, and the note says it once
        written = (Answer(word, twist=shown.get(word, "")) for word in reversed(self.words))
        return self.list_words(board.with_answers(written), vocabulary)

    def list_words(self, board: Board, vocabulary: Vocabulary) -> Board:
        """The board with its decoys worked out, and what else it can spell that is free in `also_fits`."""
        said_to_fit = vocabulary.fitting([*self.listed - board.near, *board.also_fits - board.near])
        # Each round can add a form (STORMY) that has forms of its own (STORMIER), so repeat until none does.
        while (listed := with_decoys(board, vocabulary, self.listed).forgiving(self.near)) != board:
            board = listed
        return replace(board, near=board.also_fits - said_to_fit) if self.near else board


def _parts(written: str) -> set[str]:
    """The tiles of a word or phrase, and of each word within it that is long enough to have forms."""
    if written.isalpha():
        return {tiles_of(written)}
    return {tiles_of(written), *re.findall(r"[^\W\d_]{3,}", capitals(written))}
