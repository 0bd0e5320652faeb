"""The sheet on which an editor rules on a board's words."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from crumble import lexicon
from crumble.engine.board import WORD_LENGTHS, Board
from crumble.engine.decoys import Appearance, other_words
from crumble.generator import Theme
from crumble.lexicon.meanings.judgement import Judgement, Reason
from crumble.making.pictures import Picture, picture_of
from crumble.making.shipped_themes import known_themes
from crumble.plain_text import theme_key

KINDRED_ANSWERS = 3
"""A shipped theme that lists this many of a board's answers is probably about the same thing."""

_FREE_ALREADY = Reason("Listed, or near the list", is_weak=True)
"""A board does not record whether a word was listed for its theme, or was near a word that is no answer."""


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
    doubt_is_weak: bool

    @property
    def comes_first(self) -> bool:
        return bool(self.doubt) and not self.doubt_is_weak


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

    `marked` are words that the editor has just changed, whose list is no longer a sign of anything.
    """
    words = words_to_review(board)
    doubts = _doubts(board, words, remembered, board.also_fits.difference(marked))
    sheet = [
        SheetWord(
            word,
            word not in board.decoys,
            picture_of(board, word, *appearance) if appearance else None,
            doubts[word].text if word in doubts else None,
            next((answer for answer in board.words if word in answer), None),
            word in doubts and doubts[word].is_weak,
        )
        for word, appearance in words.items()
    ]
    place = {word: number for number, word in enumerate(doubts)}
    return sorted(sheet, key=lambda line: (place.get(line.word, len(place)), not line.inside, line.word))


def sheet_notes(board: Board) -> list[str]:
    """How far the sheet's doubts can be trusted."""
    return Judgement(Theme(board.theme, board.words)).notes


def _doubts(
    board: Board, words: Collection[str], remembered: Mapping[str, bool], free: Collection[str]
) -> dict[str, Reason]:
    """The strongest sign that each word fits, if it has any. The strongest signs come first."""
    doubts: dict[str, Reason] = {}
    for word, reason in sorted(_signs(board, words, remembered, free), key=lambda sign: sign[1].is_weak):
        doubts.setdefault(word, reason)
    return doubts


def _signs(
    board: Board, words: Collection[str], remembered: Mapping[str, bool], free: Collection[str]
) -> Iterator[tuple[str, Reason]]:
    own, vocabulary = Theme(board.theme, board.words), lexicon.vocabulary()
    for word, fits in sorted(remembered.items()):
        yield word, Reason(f"Ruled before: {'it fits' if fits else 'a decoy'}")
    for word in sorted(own.title_words):
        yield word, Reason("In the title")
    for word in sorted(own.listed):
        yield from ((form, Reason(f"A form of {word}")) for form in sorted(vocabulary.forms(word)))
    yield from Judgement(own).reasons(words).items()
    for key, theme in known_themes().items():
        if key == theme_key(board.theme) or len(theme.listed.intersection(board.words)) >= KINDRED_ANSWERS:
            # Shipped lists are generous, so this calls for a second look only at a word that is charged.
            for word in sorted(vocabulary.fitting(theme.listed).intersection(words)):
                yield word, Reason(f"Fits a similar theme, “{theme.title}”", is_weak=word in free)
    for word in sorted(free):
        yield word, _FREE_ALREADY
        charged_forms = vocabulary.forms(word) & board.decoys
        yield from ((form, Reason(f"A form of {word}")) for form in sorted(charged_forms))
