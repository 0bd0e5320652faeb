"""How words sound. A pronunciation is a string with a character for each sound."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from crumble.lexicon import data_files

PATH = data_files.FOLDER / "sounds.sqlite"
SCHEMA = """
CREATE TABLE sounds (
    word TEXT PRIMARY KEY,
    pronunciations TEXT,  -- with spaces between
    homophones TEXT  -- likewise, in American or British English
) WITHOUT ROWID;
"""
VOWELS = {
    "AA": "o", "AE": "a", "AH": "u", "AO": "c", "AW": "w", "AY": "y", "EH": "e", "ER": "r",
    "EY": "h", "IH": "i", "IY": "j", "OW": "q", "OY": "x", "UH": "v", "UW": "z",
}  # fmt: skip
CONSONANTS = {"CH": "C", "DH": "Q", "HH": "H", "JH": "J", "NG": "X", "SH": "A", "TH": "E", "ZH": "I"}
"""The character for each of the CMU dictionary's sounds. Its other consonants are one capital already."""
STRESSES = {"0": "", "1": "'", "2": ","}
"""What is written before a vowel with no stress, the main one or a lesser one."""

_NO_VOWEL_NEXT = "(?![a-z',])"


def pronunciations(words: Iterable[str]) -> dict[str, set[str]]:
    """Each way to say each word, in American English. A word that the dictionary lacks has none."""
    return _column("pronunciations", words)


def homophones(words: Iterable[str]) -> dict[str, set[str]]:
    """The words that sound like each word, in American or British English."""
    return _column("homophones", words)


def with_british(ways: Collection[str]) -> set[str]:
    """These, and how most of England says them: SOURCE as SAUCE, TUNER as TUNA, and LYRE as LIAR."""
    after_or = (re.sub(f"cR{_NO_VOWEL_NEXT}", "c", way) for way in ways)
    return {*ways, *(re.sub(f"((?<![',])r|(?<=[yw])R){_NO_VOWEL_NEXT}", "u", way) for way in after_or)}


def endings(ways: Iterable[str]) -> set[str]:
    """What a rhyme must repeat: all from the main stress, or from a lesser one after it (SUNLIGHT, BITE)."""
    return {
        ending for way in ways for ending in unstressed([way.rpartition("'")[2], re.split("[',]", way)[-1]])
    }


def unstressed(ways: Iterable[str]) -> set[str]:
    return {way.replace("'", "").replace(",", "") for way in ways}


def _column(name: str, words: Iterable[str]) -> dict[str, set[str]]:
    query = f"SELECT word, {name} FROM sounds WHERE {name} != '' AND word IN (SELECT value FROM json_each(?))"
    rows = data_files.rows(PATH, query, json.dumps(list(words)))
    return defaultdict(set, {word: set(values.split()) for word, values in rows})
