"""Making a set: as few boards as will hold a list of words, to be played in turn."""

from sqlalchemy import Connection

from crumble.making.set_plans import Plan
from crumble.owners import Actor
from crumble.plurals import counted
from crumble.services.desk import board_orders
from crumble.services.desk.changes import Change
from crumble.services.desk.maker_limits import check_room_for_drafts
from crumble.services.site import Site
from crumble.storage.desk import drafts
from crumble.storage.desk.drafts import Draft
from crumble.storage.desk.jobs import Job


async def order_set(
    site: Site, who: Actor, plan: Plan, no_decoys: bool, form_id: str, draft_id: int | None
) -> str:
    """Start making a plan's boards, and return the batch. They may replace the set that has a draft."""
    count = len(plan.boards)

    def order(change: Change) -> str:
        check_room_for_drafts(change, count)
        batch = board_orders.new_batch(change, 1, form_id)
        board_orders.add_jobs(
            change, batch, [board_orders.Asked(plan.order(decoys=not no_decoys), None, count, draft_id)]
        )
        change.log(f"Asked for a set of {counted(count, 'board')} of “{plan.theme.title}”.")
        return batch

    return await board_orders.start_batch(site, who, order, form_id)


async def remaining_drafts(site: Site, job: Job) -> list[Draft]:
    """Those of a set's drafts that have not been shared or deleted, in playing order."""

    def remaining(db: Connection) -> list[Draft]:
        return [draft for draft_id in job.set_drafts if (draft := drafts.by_id(db, draft_id, job.owner))]

    return await site.database.read(remaining)
