"""The sheet on which an editor rules on a board's words."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from crumble import lexicon
from crumble.engine.board import WORD_LENGTHS, Board
from crumble.engine.decoys import Appearance, other_words
from crumble.generator import Theme
from crumble.lexicon.meanings.judgement import Judgement
from crumble.making.pictures import Picture, picture_of


@dataclass(frozen=True)
class SheetWord:
    word: str
    fits: bool
    picture: Picture | None
    """Where it first appears. None for a listed decoy that can never be traced."""
    doubt: str | None
    """Why it may fit, if there is good reason to think so."""
    inside: str | None
    """The answer that holds it."""

    @property
    def comes_first(self) -> bool:
        return bool(self.doubt) and not self.fits


def words_to_review(board: Board) -> dict[str, Appearance | None]:
    """Every common or listed word that can be traced, and every decoy, with where each first appears."""
    vocabulary = lexicon.vocabulary()
    listed = {word for word in board.also_fits | board.decoys if len(word) in WORD_LENGTHS}
    seen = other_words(board, vocabulary, listed)
    return {word: seen.get(word) for word in (seen.keys() & (vocabulary.common | listed)) | board.decoys}


def review_sheet(
    board: Board, remembered: Mapping[str, bool], marked: Collection[str] = ()
) -> list[SheetWord]:
    """The words to review: the doubtful ones, likeliest fit first, then words inside answers, then the rest.

    The reasons come from the board's title and answers alone, not from the rest of its list.
    `marked` are words that the editor has just changed, whose list is no longer a sign of anything.
    """
    words = words_to_review(board)
    doubts = _doubts(board, words, remembered, board.also_fits.difference(marked))
    sheet = [
        SheetWord(
            word,
            word not in board.decoys,
            picture_of(board, word, *appearance) if appearance else None,
            doubts.get(word),
            next((board.written(answer) for answer in board.words if word in answer), None),
        )
        for word, appearance in words.items()
    ]
    place = {word: number for number, word in enumerate(doubts)}
    return sorted(sheet, key=lambda line: (place.get(line.word, len(place)), not line.inside, line.word))


def sheet_notes(board: Board) -> list[str]:
    """How far the sheet's doubts can be trusted."""
    return Judgement(Theme.of(board)).notes


def _doubts(
    board: Board, words: Collection[str], remembered: Mapping[str, bool], free: Collection[str]
) -> dict[str, str]:
    """The best reason to think that each word fits, if it has a good one. The best come first."""
    doubts = {
        word: f"Ruled before: {'it fits' if fits else 'a decoy'}" for word, fits in sorted(remembered.items())
    }
    for word, reason in Judgement(Theme.of(board)).reasons(words).items():
        doubts.setdefault(word, reason)
    for word in sorted(free):
        for form in sorted(lexicon.vocabulary().forms(word) & board.decoys):
            doubts.setdefault(form, f"A form of {word}")
    return doubts
