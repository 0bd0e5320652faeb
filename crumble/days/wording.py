"""Dates, written out for people."""

from collections.abc import Sequence
from datetime import date

MOST_DATES_NAMED = 5


def spell_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def spell_dates(days: Sequence[date]) -> str:
    """One date or more, in order. Of a long list, the first few and the last are named."""
    *others, last = map(spell_date, days)
    if len(days) > MOST_DATES_NAMED:
        named = others[: MOST_DATES_NAMED - 1]
        return f"{', '.join(named)} and {len(days) - len(named):,} more days up to {last}"
    return f"{', '.join(others)} and {last}" if others else last
