"""How much one maker may pile up."""

from crumble.errors import Refusal
from crumble.services.desk.changes import Change
from crumble.storage.desk import drafts, jobs, rulings

MAX_DRAFTS = 500
MAX_THEMES_A_WEEK = 2000
MAX_RULINGS = 50_000


def check_room_for_drafts(change: Change, more: int) -> None:
    """Refuse drafts past a maker's limit.

    Themes that are waiting to be made count too, since each may become a draft.
    """
    if not change.owner.is_maker:
        return
    coming = sum(jobs.unfinished_batches(change.db, change.owner).values())
    if drafts.count(change.db, change.owner) + coming + more > MAX_DRAFTS:
        raise Refusal(
            f"You can keep at most {MAX_DRAFTS} drafts, counting those still being made. Delete some first."
        )


def check_room_for_jobs(change: Change, more: int) -> None:
    check_room_for_drafts(change, more)
    a_week_ago = change.now - jobs.KEPT_FOR
    if change.owner.is_maker and jobs.count(change.db, change.owner, a_week_ago) + more > MAX_THEMES_A_WEEK:
        raise Refusal(f"You can ask for boards of at most {MAX_THEMES_A_WEEK:,} themes in a week.")


def has_room_for_rulings(change: Change, more: int) -> bool:
    """Whether more rulings can be remembered.

    One past the limit is not refused, since a player may be owed a refund. It is only not remembered.
    """
    return not change.owner.is_maker or rulings.count(change.db, change.owner) + more <= MAX_RULINGS
