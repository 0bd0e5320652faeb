"""Runs of days played."""

from collections.abc import Set
from datetime import date
from typing import NamedTuple

from crumble.days.numbering import days_between


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(earned: Set[date], voided: Set[date], today: date) -> Streaks:
    """`earned` holds the days whose board was begun on that day and finished.

    Only a day that is over can break a run. One after today may be earned already, by a player who has since
    travelled west.
    """
    current = best = 0
    for day in days_between(min(earned, default=today), max({*earned, today})):
        if day in voided:
            continue
        if day in earned:
            current += 1
            best = max(best, current)
        elif day < today:
            current = 0
    return Streaks(current, best)
