"""Ruling on words for a whole theme, on all of one owner's boards and drafts of it at once."""

import asyncio
from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from crumble import lexicon
from crumble.engine.board import WORD_LENGTHS
from crumble.owners import Owner
from crumble.plain_text import theme_key
from crumble.services.desk.changes import Change
from crumble.services.desk.maker_limits import has_room_for_rulings
from crumble.services.desk.past_rulings import fitting
from crumble.services.desk.refunding import refund_while_the_admin_waits
from crumble.services.site import Site
from crumble.storage.desk import drafts, owned_boards, refunds, rulings
from crumble.storage.stored_boards import DayOrCode, StoredBoard, Unlisted


class Reach(NamedTuple):
    """What a ruling changed."""

    boards: int
    refunds: int


async def with_forms(words: Iterable[str]) -> set[str]:
    """The words and all their forms that are long enough to play, since any form of a word fits too."""
    vocabulary = await asyncio.to_thread(lexicon.vocabulary)
    return {form for form in vocabulary.fitting(words) if len(form) in WORD_LENGTHS}


async def count_refunds(site: Site, day: DayOrCode, words: Set[str], owner: Owner) -> int:
    """How many games would be refunded if the words were ruled to fit the theme of an owner's board."""

    def count(db: Connection) -> int:
        published = owned_boards.at(db, day, owner)
        return count_on_theme(db, published.board.theme, words, owner) if published else 0

    return await site.database.read(count)


def count_on_theme(db: Connection, title: str, words: Set[str], owner: Owner) -> int:
    """How many games on a theme were charged for the words.

    This may read every game on the theme, so it belongs in a read, where it holds up no move.
    """
    return refunds.count_charged(db, _boards_charging(db, title, words, owner), words)


def rule(change: Change, title: str, fits_by_word: Mapping[str, bool], refunded: int | None) -> Reach:
    """Remember rulings, and free the words that fit on the owner's boards and drafts of the theme.

    Counting the refunds here can hold up a large site's moves. To avoid that, count them beforehand.
    """
    free = fitting(fits_by_word)
    if has_room_for_rulings(change, len(fits_by_word)):
        rulings.remember(change.db, theme_key(title), fits_by_word, change.owner)
    if not free:
        return Reach(0, 0)
    for draft in drafts.of_theme(change.db, title, change.owner):
        pending = {word: fits for word, fits in draft.rulings.items() if word not in free}
        drafts.save(change.db, replace(draft, board=draft.board.forgiving(free), rulings=pending))
    charging = _boards_charging(change.db, title, free, change.owner)
    if refunded is None:
        refunded = refunds.count_charged(change.db, charging, free)
    refunds.make_free(change.db, charging, free)
    if charging:
        change.afterwards.append(refund_while_the_admin_waits)
    return Reach(count_in_use(charging), refunded)


def count_in_use(stored: Iterable[StoredBoard]) -> int:
    """How many of the boards the desk shows, which leaves out those that have left the calendar."""
    return sum(isinstance(each, Unlisted) or each.is_on_calendar for each in stored)


def _boards_charging(db: Connection, title: str, words: Set[str], owner: Owner) -> list[StoredBoard]:
    return [each for each in owned_boards.of_theme(db, title, owner) if each.board.decoys & words]
