"""Which words go together, as a compound (GREEN, HOUSE) or a set phrase (OPERA, HOUSE)."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from crumble.lexicon import data_files

PATH = data_files.FOLDER / "compounds.sqlite"
SCHEMA = """
CREATE TABLE partners (
    word TEXT PRIMARY KEY,
    before TEXT,  -- each of these is words with spaces between
    after TEXT,
    seen_before TEXT,
    seen_after TEXT
) WITHOUT ROWID;
"""


class Partners(NamedTuple):
    """The words that go on one side of a word."""

    listed: frozenset[str]
    """Those with which a dictionary lists it."""
    seen: frozenset[str]
    """Further common words that have been seen there, as BEACH is before HOUSE."""


def before(word: str) -> Partners:
    return _partners("before", word)


def after(word: str) -> Partners:
    return _partners("after", word)


def count_partners(side: Literal["before", "after"], words: Iterable[str]) -> Counter[str]:
    """With how many of the words a dictionary lists each partner, on one side of them."""
    query = f'SELECT "{side}" FROM partners WHERE word IN (SELECT value FROM json_each(?))'
    lists = data_files.rows(PATH, query, json.dumps(list(words)))
    return Counter(" ".join(listed for [listed] in lists).split())


def _partners(side: str, word: str) -> Partners:
    query = f'SELECT "{side}", seen_{side} FROM partners WHERE word = ?'
    [(listed, seen)] = list(data_files.rows(PATH, query, word)) or [("", "")]
    return Partners(frozenset(listed.split()), frozenset(seen.split()))
