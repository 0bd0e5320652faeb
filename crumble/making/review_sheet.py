"""The sheet on which an editor rules on a board's words."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from crumble import lexicon
from crumble.engine.board import WORD_LENGTHS, Board
from crumble.engine.decoys import other_words
from crumble.generator import Theme
from crumble.making.pictures import Picture, picture_of
from crumble.making.shipped_themes import known_themes
from crumble.plain_text import theme_key

KINDRED_ANSWERS = 3
"""A shipped theme that lists this many of a board's answers is probably about the same thing."""


@dataclass(frozen=True)
class SheetWord:
    word: str
    fits: bool
    picture: Picture | None
    """Where it first appears. None for a listed decoy that can never be traced."""
    doubt: str | None
    """Why it may fit, if there is any sign that it does."""
    inside: str | None
    """The answer that holds it."""

    @property
    def comes_first(self) -> bool:
        return bool(self.doubt or self.inside)


def review_sheet(
    board: Board, remembered: Mapping[str, bool], marked: Collection[str] = ()
) -> list[SheetWord]:
    """Every common or listed word that can be traced: likely fits, then words inside answers, then the rest.

    `marked` are words that the editor has just changed, whose list is no longer a sign of anything.
    """
    vocabulary = lexicon.vocabulary()
    listed = {word for word in board.also_fits | board.decoys if len(word) in WORD_LENGTHS}
    seen = other_words(board, vocabulary, listed)
    words = (seen.keys() & (vocabulary.common | listed)) | board.decoys
    doubts = _doubts(board, remembered, board.also_fits.difference(marked))
    sheet = [
        SheetWord(
            word,
            word not in board.decoys,
            picture_of(board, word, *seen[word]) if word in seen else None,
            doubts.get(word),
            next((answer for answer in board.words if word in answer), None),
        )
        for word in words
    ]
    return sorted(sheet, key=lambda line: (not line.doubt, not line.inside, line.word))


def _doubts(board: Board, remembered: Mapping[str, bool], listed: Collection[str]) -> dict[str, str]:
    """The strongest sign that each word fits. Later signs overrule earlier ones."""
    vocabulary, own = lexicon.vocabulary(), Theme(board.theme, board.words)
    doubts: dict[str, str] = {}
    for key, theme in known_themes().items():
        if key == theme_key(board.theme) or len(theme.listed.intersection(board.words)) >= KINDRED_ANSWERS:
            sign = f"Fits a similar theme, “{theme.title}”"
            doubts |= dict.fromkeys(vocabulary.fitting(theme.listed), sign)
    for word in sorted(own.listed.union(listed)):
        doubts |= dict.fromkeys(vocabulary.forms(word), f"A form of {word}")
    doubts |= dict.fromkeys(own.listed, "In the title")
    doubts |= dict.fromkeys(listed, "Listed as fitting the theme")
    return doubts | {
        word: f"Ruled before: {'it fits' if fits else 'a decoy'}" for word, fits in remembered.items()
    }
