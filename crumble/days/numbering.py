"""The first and last days of the calendar, and each day's board number."""

from datetime import date, timedelta

FIRST_DAY = date(2026, 1, 1)
LAST_DAY = date(2999, 12, 31)


def board_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def days_between(first: date, last: date) -> list[date]:
    """Both ends included."""
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
