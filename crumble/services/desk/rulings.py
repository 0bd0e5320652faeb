"""Ruling on words for a whole theme, on all of its boards and drafts at once."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from crumble import lexicon
from crumble.engine.board import WORD_LENGTHS
from crumble.plain_text import theme_key
from crumble.services.desk.changes import Change
from crumble.services.desk.past_rulings import fitting
from crumble.services.desk.refunding import refund_while_the_admin_waits
from crumble.storage.desk import calendar, drafts, refunds, rulings


class Reach(NamedTuple):
    """What a ruling changed."""

    boards: int
    refunds: int


async def with_forms(words: Iterable[str]) -> set[str]:
    """Any form of a word that fits does too."""
    vocabulary = await asyncio.to_thread(lexicon.vocabulary)
    return {form for form in vocabulary.fitting(words) if len(form) in WORD_LENGTHS}


def rule(change: Change, title: str, fits_by_word: Mapping[str, bool]) -> Reach:
    """Remember rulings, and free the words that fit on every board and draft of the theme."""
    key, free = theme_key(title), fitting(fits_by_word)
    rulings.remember(change.db, key, fits_by_word)
    if not free:
        return Reach(0, 0)
    for draft in drafts.of_theme(change.db, key):
        pending = {word: fits for word, fits in draft.rulings.items() if word not in free}
        drafts.save(change.db, replace(draft, board=draft.board.forgiving(free), rulings=pending), key)
    of_theme = calendar.titled(change.db, lambda other: theme_key(other) == key)
    charging = [published for published in of_theme if published.board.decoys & free]
    if charging:
        change.afterwards.append(refund_while_the_admin_waits)
    return Reach(len(charging), refunds.forgive(change.db, charging, free))
