"""Runs of days played."""

from collections.abc import Set
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from crumble.days.numbering import days_between

GRACE = timedelta(hours=1)
"""Looking at a board and tracing free words store nothing, so a game begins a while before its first move."""
LONGEST_WAIT_SECONDS = 24 * 60 * 60


class Streaks(NamedTuple):
    current: int
    best: int


def earliest_beginning(now: datetime, seconds_waited: int, zone: tzinfo) -> date:
    """The earliest date on which a player may have begun, whose first move has waited to be sent till now."""
    waited = timedelta(seconds=min(seconds_waited, LONGEST_WAIT_SECONDS))
    return (now - waited - GRACE).astimezone(zone).date()


def begun_in_time(day: date, begun_on: date, blank: Set[date]) -> bool:
    """Whether a board was begun on its own day, or on one of the blank days before the next board."""
    return day <= begun_on <= _last_day_to_begin(day, blank)


def _last_day_to_begin(day: date, blank: Set[date]) -> date:
    while day + timedelta(days=1) in blank:
        day += timedelta(days=1)
    return day


def streaks(earned: Set[date], voided: Set[date], today: date, blank: Set[date]) -> Streaks:
    """The current and the best run of days played.

    `earned` holds the days whose board was begun in time and finished, and `blank` those with no board.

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
