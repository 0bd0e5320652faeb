"""Deriving every stored score and tally afresh from the moves, as after rows have been edited by hand."""

from datetime import date
from functools import partial

from sqlalchemy import true

from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.readers import recount_readers
from crumble.services.site import Site
from crumble.storage import boards, scores, tallies


async def recount(site: Site, who: str) -> list[date]:
    """Returns the days that were wrong. Each day is a transaction of its own, so that play can go on."""
    await recount_readers(site)
    days = await site.database.read(lambda db: boards.sources_by_day(db, date.min))
    return [day for day in sorted(days) if await make_change(site, who, partial(_recount_day, day))]


def _recount_day(day: date, change: Change) -> bool:
    published = boards.on_day(change.db, day)
    if published is None:  # it has just been withdrawn
        return False
    wrong_scores = scores.rescore(change.db, published, true())
    wrong_tallies = tallies.rebuild(change.db, published.id)
    if not (wrong_scores or wrong_tallies):
        return False
    change.log(f"Recounted {day} from its moves, and corrected its figures.")
    return True
