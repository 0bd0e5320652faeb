"""Answering players' appeals. Each goes to the owner of its board."""

from typing import NamedTuple

from crumble.errors import NotFound
from crumble.formats.titles import read_reason
from crumble.owners import Actor, Owner
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.rulings import Reach, count_refunds, rule, with_forms
from crumble.services.site import Site
from crumble.storage.desk import appeals, owned_boards
from crumble.storage.desk.appeals import Dispute
from crumble.storage.stored_boards import DayOrCode, StoredBoard, Unlisted

MOST_TRACED = 15


class Disputes(NamedTuple):
    waiting: list[Dispute]
    answered: list[Dispute]
    most_traced: list[Dispute]


async def uphold(site: Site, who: Actor, day: DayOrCode, word: str) -> Reach:
    """Rule that a board's decoy fits, whether or not anyone has appealed."""
    forms = await with_forms([word] if word else [])
    refunded = await count_refunds(site, day, forms, who.owner)

    def forgive(change: Change) -> Reach:
        published = _charging(change, day, word)
        reach = rule(change, published.board.theme, dict.fromkeys(forms, True), refunded)
        change.log(
            f"Ruled that {word} fits “{published.board.theme}” ({_place(published)}). "
            f"Boards changed: {reach.boards}. Games refunded: {reach.refunds}."
        )
        return reach

    return await make_change(site, who, forgive)


async def keep_decoy(site: Site, who: Actor, day: DayOrCode, word: str, reason: str) -> None:
    """Turn down the appeals so far, whose players are told. A new one brings the word back to the list."""
    reason = read_reason(reason)

    def answer(change: Change) -> None:
        published = _charging(change, day, word)
        appeals.mark_answered(change.db, published.id, word, reason)
        because = f" Reason: {reason}" if reason else ""
        change.log(f"Kept {word} as a decoy of “{published.board.theme}” ({_place(published)}).{because}")

    await make_change(site, who, answer)


async def disputes(site: Site, owner: Owner) -> Disputes:
    appealed, traced = await site.database.read(
        lambda db: (appeals.appealed(db, owner), appeals.most_traced(db, MOST_TRACED, owner))
    )
    return Disputes([d for d in appealed if d.waiting], [d for d in appealed if not d.waiting], traced)


async def appeals_waiting(site: Site, owner: Owner) -> int:
    return await site.database.read(lambda db: appeals.count_waiting(db, owner))


def _charging(change: Change, day: DayOrCode, word: str) -> StoredBoard:
    """The board that charges for a word.

    Somebody else's board gets the same answer as one that does not exist.
    """
    published = owned_boards.at(change.db, day, change.owner)
    if published is None or word not in published.board.decoys:
        if isinstance(day, str):
            raise NotFound("That word may have been freed already, or its link deleted or given a new code.")
        raise NotFound(f"That word is not a decoy on {day}. It may have been freed already.")
    return published


def _place(published: StoredBoard) -> str:
    """Where a board is, in words for the audit log, which keeps no code."""
    return "shared by link" if isinstance(published, Unlisted) else str(published.day)
