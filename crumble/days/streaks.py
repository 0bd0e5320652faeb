"""Runs of days played."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

from crumble.days.numbering import days_between


class Streaks(NamedTuple):
    current: int
    best: int


def begun_in_time(day: date, begun_on: date, blank: Set[date]) -> bool:
    """A board counts if it is begun on its own day, or on one of the blank days before the next board."""
    return day <= begun_on <= _last_day_to_begin(day, blank)


def _last_day_to_begin(day: date, blank: Set[date]) -> date:
    while day + timedelta(days=1) in blank:
        day += timedelta(days=1)
    return day


def streaks(earned: Set[date], voided: Set[date], today: date, blank: Set[date] = frozenset()) -> Streaks:
    """`earned` holds the days whose board was begun in time and finished, and `blank` those with no board.

    A board breaks a run only once it is too late to begin it. A day after today may be earned already, by a
    player who has since travelled west.
    """
    current = best = 0
    for day in days_between(min(earned, default=today), max({*earned, today})):
        if day in voided:
            continue
        if day in earned:
            current += 1
            best = max(best, current)
        elif day not in blank and _last_day_to_begin(day, blank) < today:
            current = 0
    return Streaks(current, best)
