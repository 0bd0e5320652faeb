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
    back_for_next_board: int = 0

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
    back_for_next_board: Share | None

    @property
    def returning(self) -> int:
        return self.players - self.new


@dataclass(frozen=True)
class AudienceCount:
    at: datetime
    totals: dict[date, Totals]
    """For each day on which anyone played."""

    def days_up_to(self, today: date, latest_board: date | None) -> list[AudienceDay]:
        """Every day since the first game. Players to the east may already have begun the day after today.

        `latest_board` is the day of the last board before `first_day_not_over`.
        """
        # A game dated later than that was stored while the clock was wrong.
        played = [day for day in self.totals if day <= last_live_day(self.at)]
        if not played:
            return []
        return [self._day(day, latest_board) for day in days_between(min(played), max(today, *played))]

    def _day(self, day: date, latest_board: date | None) -> AudienceDay:
        totals, next_is_out = self.totals.get(day, Totals()), latest_board and day < latest_board

        def came_back(players: int, within_days: int) -> Share | None:
            is_known = day + timedelta(days=within_days) < self.first_day_not_over
            return Share(players, totals.players) if is_known else None

        return AudienceDay(
            day,
            is_over=day < self.first_day_not_over,
            players=totals.players,
            new=totals.new,
            finished=Share(totals.finished, totals.players),
            back_next_day=came_back(totals.back_next_day, 1),
            back_within_week=came_back(totals.back_within_week, WEEK),
            back_for_next_board=Share(totals.back_for_next_board, totals.players) if next_is_out else None,
        )

    @property
    def first_day_not_over(self) -> date:
        """The days before it had ended everywhere on Earth when this count began."""
        return last_day_begun_everywhere(self.at)


def overall(shares: Iterable[Share | None]) -> Share | None:
    """Several days' shares taken together, or None if none of them is known."""
    known = [share for share in shares if share is not None]
    if not known:
        return None
    return Share(sum(share.part for share in known), sum(share.whole for share in known))
