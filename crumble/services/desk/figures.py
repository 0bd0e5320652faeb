"""How each day's board was played."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.days.midnight import last_live_day
from crumble.services.site import Site
from crumble.storage import tallies, timetable
from crumble.storage.desk import calendar, refunds
from crumble.storage.stored_boards import Published
from crumble.storage.tallies import Figures


class DayFigures(NamedTuple):
    published: Published
    figures: Figures
    forgiven: list[str]
    number: int

    @property
    def charged(self) -> Counter[str]:
        """How many players each decoy has cost, leaving out those refunded."""
        return Counter({word: n for word, n in self.figures.decoys.items() if word not in self.forgiven})

    @property
    def average_score(self) -> float | None:
        finishers = self.figures.finishers
        return sum(score * n for score, n in self.figures.scores.items()) / finishers if finishers else None


async def figures_between(site: Site, first: date, last: date) -> list[DayFigures]:
    """The figures for each day of a span that has a board and is live."""

    def gather(connection: Connection) -> list[DayFigures]:
        last_out = min(last, last_live_day(site.clock()))
        numbers = timetable.numbers(connection, last_out)
        return [
            DayFigures(
                each,
                tallies.figures(connection, each.id),
                refunds.forgiven_words(connection, each.id),
                numbers[each.day],
            )
            for each in calendar.between(connection, first, last_out)
        ]

    return await site.database.read(gather)
