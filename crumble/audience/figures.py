"""How many people played on each day, and how many of them finished and came back."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from crumble.days.midnight import last_day_begun_everywhere, last_live_day
from crumble.days.numbering import days_between

WEEK = 7


class Totals(NamedTuple):
    """The players who began a game on one day, and how many of them did each thing."""

    players: int = 0
    new: int = 0
    finished: int = 0
    back_next_day: int = 0
    back_within_week: int = 0

    def plus(self, other: "Totals") -> "Totals":
        return Totals(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> float | None:
        return 100 * self.part / self.whole if self.whole else None


@dataclass(frozen=True)
class AudienceDay:
    """One day's figures. Those that cannot be known yet are None."""

    day: date
    is_over: bool
    players: int
    new: int
    finished: Share
    back_next_day: Share | None
    back_within_week: Share | None

    @property
    def returning(self) -> int:
        return self.players - self.new


@dataclass(frozen=True)
class AudienceCount:
    at: datetime
    totals: dict[date, Totals]
    """For each day on which anyone played."""

    def days_up_to(self, today: date) -> list[AudienceDay]:
        """Every day since the first game. Players to the east may already have begun the day after today."""
        # A game dated later than that was stored while the clock was wrong.
        played = [day for day in self.totals if day <= last_live_day(self.at)]
        if not played:
            return []
        return [self._day(day) for day in days_between(min(played), max(today, *played))]

    def _day(self, day: date) -> AudienceDay:
        totals = self.totals.get(day, Totals())

        def came_back(players: int, within_days: int) -> Share | None:
            is_known = self._is_over(day + timedelta(days=within_days))
            return Share(players, totals.players) if is_known else None

        return AudienceDay(
            day,
            is_over=self._is_over(day),
            players=totals.players,
            new=totals.new,
            finished=Share(totals.finished, totals.players),
            back_next_day=came_back(totals.back_next_day, 1),
            back_within_week=came_back(totals.back_within_week, WEEK),
        )

    def _is_over(self, day: date) -> bool:
        """Whether the day had ended everywhere on Earth when this count began."""
        return day < last_day_begun_everywhere(self.at)


def overall(shares: Iterable[Share | None]) -> Share | None:
    """Several days' shares taken together, or None if none of them is known."""
    known = [share for share in shares if share is not None]
    if not known:
        return None
    return Share(sum(share.part for share in known), sum(share.whole for share in known))
