"""What a monitor wants to know about the site."""

from typing import NamedTuple

from sqlalchemy import Connection

from crumble.services.days_left import supply
from crumble.services.site import Site, site_today
from crumble.storage import board_days, boards, guess_counts, owner_choices, tallies


class Vitals(NamedTuple):
    days_of_boards_left: int
    players_today: int
    finishers_today: int


async def check_ready(site: Site) -> None:
    """Raises Unavailable unless a move could be stored now. A read would miss a lock or a full disk."""
    await site.database.write(lambda db: guess_counts.write_and_erase(db, site.clock()))


async def vitals(site: Site) -> Vitals:
    def todays_figures(connection: Connection) -> tallies.Figures:
        today = site_today(site)
        latest, _ = board_days.nearest(connection, today)
        # With encores on, today may only be waiting for its first visitor to be given one.
        day = today if owner_choices.read(connection).encores else latest
        published = boards.on_day(connection, day) if day else None
        return tallies.figures(connection, published.id if published else "")

    figures = await site.database.read(todays_figures)
    return Vitals((await supply(site)).days_left, figures.players, figures.finishers)
