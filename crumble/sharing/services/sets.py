"""Making a set: as few boards as will hold a list of words, to be played in turn."""

from collections.abc import Sequence

from sqlalchemy import Connection

from crumble.engine.board import Difficulty
from crumble.making.orders import Order
from crumble.making.set_plans import Plan, chosen_words
from crumble.owners import Actor
from crumble.plurals import counted
from crumble.services.desk import board_orders
from crumble.services.desk.changes import Change
from crumble.services.desk.maker_limits import check_room_for_drafts
from crumble.services.desk.slow_work import in_worker
from crumble.services.site import Site
from crumble.storage.desk import drafts
from crumble.storage.desk.drafts import Draft
from crumble.storage.desk.jobs import Job


async def order_set(
    site: Site, who: Actor, plan: Plan, fillers: Sequence[str], no_decoys: bool, form_id: str = ""
) -> str:
    """Start making a plan's boards, with the fillers that were chosen, and return the batch."""
    groups = await in_worker(chosen_words, plan, fillers)

    def order(change: Change) -> str:
        check_room_for_drafts(change, len(groups))
        batch = board_orders.new_batch(change, 1, form_id)
        wanted = Order(plan.theme, Difficulty.GENTLE, groups=groups, no_decoys=no_decoys)
        board_orders.add_job(change, batch, wanted, None, len(groups))
        change.log(f"Asked for a set of {counted(len(groups), 'board')} of “{plan.theme.title}”.")
        return batch

    return await board_orders.start_batch(site, who, order, form_id)


async def remaining_drafts(site: Site, job: Job) -> list[Draft]:
    """Those of a set's drafts that have not been shared or deleted, in playing order."""

    def remaining(db: Connection) -> list[Draft]:
        return [draft for draft_id in job.set_drafts if (draft := drafts.by_id(db, draft_id, job.owner))]

    return await site.database.read(remaining)
