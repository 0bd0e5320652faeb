"""The thesaurus: the meanings of words, which scripts/build_meanings.py builds.

It is a SQLite file that is read a row at a time, so that it costs a server no memory.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from crumble.lexicon import data_files
from crumble.plain_text import theme_key

PATH = data_files.FOLDER / "meanings.sqlite"
WORD_BITS = 640
SENSE_BITS = 320
SCHEMA = """
CREATE TABLE words (
    word TEXT,
    vector BLOB,
    senses BLOB,  -- their vectors, end to end
    themes TEXT,  -- their numbers, with spaces between
    prior INTEGER,
    can_be_decoy INTEGER,
    can_be_suggested INTEGER,
    PRIMARY KEY (can_be_decoy, word)  -- keeps the possible decoys together, so that they are quick to read
) WITHOUT ROWID;
CREATE TABLE themes (number INTEGER PRIMARY KEY, title TEXT);
"""
_SENSE_BYTES = SENSE_BITS // 8


class Meaning(NamedTuple):
    """A vector is a row of bits, held as an integer. The more alike two meanings, the fewer bits differ."""

    word: str
    vector: int
    senses: list[int]
    """A vector for the definition of each of its main senses."""
    themes: list[str]
    """The numbers of the shipped themes that list it."""
    prior: int
    """What it adds to its score for any theme."""


_kept_decoys: list[Meaning] = []
"""Empty until `keep_possible_decoys` is called."""


def look_up(words: Iterable[str]) -> dict[str, Meaning]:
    """Those of the words that the thesaurus holds. Most inflected forms are left out of it."""
    by_key = "can_be_decoy IN (0, 1) AND word IN (SELECT value FROM json_each(?))"
    return {meaning.word: meaning for meaning in _meanings(by_key, json.dumps(list(words)))}


def possible_decoys() -> Iterable[Meaning]:
    """The common words, or their dictionary forms."""
    return _kept_decoys or _meanings("can_be_decoy = 1")


def keep_possible_decoys() -> None:
    """Spend a few megabytes to judge later themes faster. This is for searching processes, never a server."""
    _kept_decoys[:] = possible_decoys()


def possible_suggestions() -> Iterator[Meaning]:
    """The words that would make good answers."""
    return _meanings("can_be_suggested = 1")


@cache
def theme_numbers() -> dict[str, str]:
    """The number of each shipped theme, by its title."""
    return {title: str(number) for number, title in data_files.rows(PATH, "SELECT number, title FROM themes")}


@cache
def theme_keys() -> dict[str, str]:
    """The same numbers, by the titles' keys."""
    return {theme_key(title): number for title, number in theme_numbers().items()}


def _meanings(condition: str, *values: str) -> Iterator[Meaning]:
    query = f"SELECT word, vector, senses, themes, prior FROM words WHERE {condition}"
    for word, vector, senses, themes, prior in data_files.rows(PATH, query, *values):
        parted = [
            int.from_bytes(senses[at : at + _SENSE_BYTES]) for at in range(0, len(senses), _SENSE_BYTES)
        ]
        yield Meaning(word, int.from_bytes(vector), parted, themes.split(), prior)
