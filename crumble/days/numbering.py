"""The first and last days of the calendar, and each day's board number."""

from datetime import date, timedelta

FIRST_DAY = date(2026, 1, 1)
"""The day of the first shipped board, which is No. 1 unless a site's owner has chosen another."""
EARLIEST_FIRST_DAY = date(2000, 1, 1)
LAST_DAY = date(2999, 12, 31)


def board_number(day: date, first_day: date) -> int:
    return (day - first_day).days + 1


def before_board_1(day: date, first_day: date) -> str:
    """Why a day cannot have a board."""
    return f"The date {day} is before board 1, which is {first_day}."


def days_between(first: date, last: date) -> list[date]:
    """Both ends included."""
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
