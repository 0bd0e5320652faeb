"""An answer as it was written, and the one rule that turns it into tiles.

Every letter is a tile, in capitals and with its accent. Spaces and punctuation take none. The rest of the
engine calls an answer by its tiles: "sea lion" is the word SEALION.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

ANSWER_LENGTHS = range(2, 17)
"""In tiles. The calendar asks for more: see `board.WORD_LENGTHS`."""
MAX_WRITTEN_LENGTH = 60
MAX_CLUE_LENGTH = 200

_ALPHABETS = ("LATIN ", "GREEK ", "CYRILLIC ")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_BETWEEN_WORDS = re.compile(r"[ /\-\u2010-\u2015]")


@dataclass(frozen=True)
class Answer:
    """A word or phrase, and what goes with it. `Answer.typed` makes one from what somebody entered."""

    written: str
    clue: str = ""
    twist: str = ""
    """What the ending shows of it, with the part to pick out in brackets: "OF[TEN]"."""

    @classmethod
    def typed(cls, written: str, clue: str = "", twist: str = "") -> "Answer":
        # A clue may be in any script, and some need their invisible joiners. So only controls go.
        return cls(tidy(written), " ".join(_CONTROLS.sub(" ", clue).split()), tidy(twist))

    @cached_property
    def tiles(self) -> str:
        return tiles_of(self.written)

    @cached_property
    def breaks(self) -> tuple[int, ...]:
        """How many tiles come before each gap between its words: (3,) for "sea lion"."""
        lengths = [len(tiles) for part in _BETWEEN_WORDS.split(self.written) if (tiles := tiles_of(part))]
        return tuple(accumulate(lengths[:-1]))

    @property
    def fault(self) -> str | None:
        """Why no board can hold it, as a clause to follow "as"."""
        if len(self.written) > MAX_WRITTEN_LENGTH or len(self.tiles) > ANSWER_LENGTHS[-1]:
            return f"it is too long: an answer has at most {ANSWER_LENGTHS[-1]} letters"
        if reason := spelling_fault(self.written):
            return reason
        if len(self.tiles) < ANSWER_LENGTHS[0]:
            return "it is too short to trace: an answer has at least two letters"
        if len(self.clue) > MAX_CLUE_LENGTH:
            return f"its clue has {len(self.clue):,} characters, and the limit is {MAX_CLUE_LENGTH}"
        if len(self.twist) > MAX_WRITTEN_LENGTH:
            return f"its twist has {len(self.twist):,} characters, and the limit is {MAX_WRITTEN_LENGTH}"
        return None


def tidy(text: str) -> str:
    """Text with its accents composed, its ligatures opened, single spaces and nothing invisible."""
    if not text.isascii():
        # Python sorts each run of accents in time that grows with its square, and no letter has many.
        text = re.sub(r"([^\w\s]{8})[^\w\s]+", r"\1", text)
        opened = (unicodedata.normalize("NFKC", ch) if _is_letter(ch) else ch for ch in text)
        text = unicodedata.normalize("NFC", "".join(ch for ch in opened if ch.isprintable() or ch.isspace()))
    return " ".join("".join(ch for ch in text if ch.isprintable() or ch.isspace()).split())


def capitals(text: str) -> str:
    """Tidy text with each letter as its tile shows it: "Straße" gives STRAßE."""
    return tidy(text).upper() if text.isascii() else "".join(map(_capital, tidy(text)))


def tiles_of(written: str) -> str:
    """The letters that some text puts on tiles, in capitals.

    An accent with no composed letter, such as a stress mark in Russian, is written but is on no tile.
    """
    if written.isascii() and written.isalpha():
        return written.upper()
    return "".join(filter(_is_letter, capitals(written)))


def pieces_of(written: str) -> list[str]:
    """What goes in each tile's place in a slot: its letter as written, with any punctuation beside it."""
    starts = [place for place, ch in enumerate(written) if _is_letter(ch)][1:]
    return [written[start:end].strip() for start, end in pairwise([0, *starts, len(written)])]


def spelling_fault(written: str) -> str | None:
    """Why the text cannot go on tiles, however long it is."""
    if any(ch.isnumeric() and not ch.isalpha() for ch in written):
        return "an answer cannot hold a digit"
    if not all(unicodedata.name(tile, "").startswith(_ALPHABETS) for tile in tiles_of(written)):
        return "an answer must be in the Latin, Greek or Cyrillic alphabet"
    return None


def are_tiles(text: str) -> bool:
    return tiles_of(text) == text and not spelling_fault(text)


def unaccented(tiles: str) -> str:
    """The same number of tiles, without their accents: how they may be read as an English word."""
    return tiles if tiles.isascii() else "".join(map(_bare, tiles))


def _is_letter(ch: str) -> bool:
    # Unicode counts some apostrophes as letters, of a kind that has no capitals.
    return ch.isalpha() and unicodedata.category(ch) != "Lm"


def _capital(ch: str) -> str:
    """A letter's capital.

    ß would become two letters, and the dotless i another letter, so those stay small.
    """
    if ch in "ẞ\N{LATIN SMALL LETTER DOTLESS I}":
        return ch.lower()
    return capital if len(capital := ch.upper()) == 1 else ch


@lru_cache(maxsize=1024)
def _bare(tile: str) -> str:
    # A stroke, as in Ø and Ł, does not decompose, but the letter's name gives it away.
    named = re.fullmatch(r"LATIN \w+ LETTER (?:DOTLESS )?([A-Z])(?: WITH .*)?", unicodedata.name(tile, ""))
    return named[1] if named else tile
