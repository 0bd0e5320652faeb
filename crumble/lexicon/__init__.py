"""The shipped word lists, in capitals. Each loads when first asked for; data/CREDITS.md names the sources."""

import os
from bisect import bisect_left
from functools import cache

from crumble.engine.vocabulary import Vocabulary
from crumble.lexicon.data_files import FOLDER, lines


@cache
def offensive_words() -> frozenset[str]:
    return frozenset(lines("offensive"))


@cache
def unsuitable_words() -> frozenset[str]:
    """Further words that Loose Ends refuses as unfit for a classroom. A daily board may spell them."""
    return frozenset(lines("unsuitable"))


@cache
def vocabulary() -> Vocabulary:
    """What audits and the generator need. Playing a board does not."""
    return Vocabulary(lines("common"), offensive_words(), (line.split() for line in lines("families")))


def crossword_words() -> list[str]:
    """Every word allowed in Loose Ends."""
    return lines("crossword")


def is_word(word: str) -> bool:
    """Whether a word is real, however uncommon. This searches the sorted file, so that it takes no memory."""
    with (FOLDER / "crossword.txt").open("rb") as file:

        def word_after(offset: int) -> str:
            file.seek(offset)
            if offset:
                file.readline()  # the rest of the line that the offset falls in
            return file.readline().decode().strip() or "~"  # past the end sorts last

        size = file.seek(0, os.SEEK_END)
        return word_after(bisect_left(range(size), word, key=word_after)) == word


def common_crossword_words() -> list[str]:
    """The words that Loose Ends prefers to imagine, most frequent first."""
    return lines("crossword_common")
