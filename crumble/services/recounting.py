"""Deriving every stored score and tally afresh from the moves, as after rows have been edited by hand."""

from functools import partial

from sqlalchemy import true

from crumble.audience.counting import recount_audience
from crumble.owners import Actor
from crumble.services.desk.changes import Change, make_change
from crumble.services.site import Site
from crumble.storage import boards, scores, tallies
from crumble.storage.stored_boards import DayOrCode


async def recount(site: Site, who: Actor) -> list[DayOrCode]:
    """Returns the boards that were wrong. Each is a transaction of its own, so that play can go on."""
    await recount_audience(site)
    every = [each.day_or_code for each in await site.database.read(boards.find_stored)]
    return [day for day in every if await make_change(site, who, partial(_recount_board, day))]


def _recount_board(day: DayOrCode, change: Change) -> bool:
    published = boards.stored_at(change.db, day)
    if published is None:  # it has just been withdrawn
        return False
    wrong_scores = scores.rescore(change.db, published, true())
    wrong_tallies = tallies.rebuild(change.db, published.id)
    if not (wrong_scores or wrong_tallies):
        return False
    change.log(f"Recounted {day} from its moves, and corrected its figures.")
    return True
