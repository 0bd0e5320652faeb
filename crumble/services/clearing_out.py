"""Clearing out what nobody would miss. Only a host's command does this: nothing expires by itself."""

import asyncio
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from crumble.owners import Actor
from crumble.plurals import counted
from crumble.services.desk.changes import make_change
from crumble.services.site import Site
from crumble.storage.leftovers import Leftovers, abandoned_matches, empty_players

ROWS_AT_A_TIME = 200
REST_SECONDS = 0.05


class Cleared(NamedTuple):
    matches: int
    players: int

    def __str__(self) -> str:
        matches = counted(self.matches, "abandoned Loose Ends table")
        return f"{matches} and {counted(self.players, 'player')} who owned nothing"


async def dry_run(site: Site, age: timedelta) -> Cleared:
    now = site.clock()
    matches = abandoned_matches(now - age)
    players = empty_players(now - age, now, without=matches)
    return await site.database.read(lambda db: Cleared(matches.count(db), players.count(db)))


async def clear_out(site: Site, who: Actor, age: timedelta) -> Cleared:
    """Delete abandoned matches, then the players who own nothing without them. Safe while serving."""
    now = site.clock()
    matches = await _remove(site, abandoned_matches(now - age))
    cleared = Cleared(matches, await _remove(site, empty_players(now - age, now)))
    if any(cleared):
        entry = f"Cleared out {cleared}, older than {counted(age.days, 'day')}."
        await make_change(site, who, lambda change: change.log(entry))
    return cleared


async def _remove(site: Site, leftovers: Leftovers) -> int:
    removed, last = 0, None
    while keys := await site.database.read(partial(leftovers.find, limit=ROWS_AT_A_TIME, after=last)):
        removed += await site.database.write(partial(leftovers.remove, keys=keys))
        last = keys[-1]
        await asyncio.sleep(REST_SECONDS)  # so that a server can take SQLite's lock for its moves
    return removed
