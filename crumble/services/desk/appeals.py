"""Answering players' appeals."""

from datetime import date
from typing import NamedTuple

from crumble.errors import NotFound
from crumble.formats.titles import read_reason
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.rulings import Reach, count_refunds, rule, with_forms
from crumble.services.site import Site
from crumble.storage import boards
from crumble.storage.boards import Published
from crumble.storage.desk import appeals
from crumble.storage.desk.appeals import Dispute

MOST_TRACED = 15


class Disputes(NamedTuple):
    waiting: list[Dispute]
    answered: list[Dispute]
    most_traced: list[Dispute]


async def uphold(site: Site, who: str, day: date, word: str) -> Reach:
    """Rule that a day's decoy fits, whether or not anyone has appealed."""
    forms = await with_forms([word] if word else [])
    refunded = await count_refunds(site, day, forms)

    def forgive(change: Change) -> Reach:
        published = _charging(change, day, word)
        reach = rule(change, published.board.theme, dict.fromkeys(forms, True), refunded)
        change.log(
            f"Ruled that {word} fits “{published.board.theme}” ({day}). "
            f"Boards changed: {reach.boards}. Games refunded: {reach.refunds}."
        )
        return reach

    return await make_change(site, who, forgive)


async def keep_decoy(site: Site, who: str, day: date, word: str, reason: str = "") -> None:
    """Turn down the appeals so far, whose players are told. A new one brings the word back to the list."""
    reason = read_reason(reason)

    def answer(change: Change) -> None:
        published = _charging(change, day, word)
        appeals.mark_answered(change.db, published.id, word, reason)
        because = f" Reason: {reason}" if reason else ""
        change.log(f"Kept {word} as a decoy of “{published.board.theme}” ({day}).{because}")

    await make_change(site, who, answer)


async def disputes(site: Site) -> Disputes:
    appealed, traced = await site.database.read(
        lambda db: (appeals.appealed(db), appeals.most_traced(db, MOST_TRACED))
    )
    return Disputes([d for d in appealed if d.waiting], [d for d in appealed if not d.waiting], traced)


async def appeals_waiting(site: Site) -> int:
    return await site.database.read(appeals.count_waiting)


def _charging(change: Change, day: date, word: str) -> Published:
    published = boards.on_day(change.db, day)
    if published is None or word not in published.board.decoys:
        raise NotFound(f"That word is not a decoy on {day}. It may have been freed already.")
    return published
