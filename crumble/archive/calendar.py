"""Board numbers, the rotation of difficulties, and when a day goes live."""

from datetime import date, datetime, time, timedelta, timezone, tzinfo

from crumble.engine.board import Difficulty

FIRST_DAY = date(2026, 1, 1)
LAST_DAY = date(2999, 12, 31)
EARLIEST_ZONE = timezone(timedelta(hours=14))
ROTATION = (Difficulty.GENTLE, Difficulty.FAIR, Difficulty.TRICKY)


def board_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def due_difficulty(day: date) -> Difficulty:
    return ROTATION[(board_number(day) - 1) % len(ROTATION)]


def goes_live(day: date) -> datetime:
    """The moment the day begins somewhere on Earth."""
    return datetime.combine(day, time(), EARLIEST_ZONE)


def last_live_day(now: datetime) -> date:
    return now.astimezone(EARLIEST_ZONE).date()


def seconds_to_midnight(now: datetime, zone: tzinfo) -> int:
    """Until the next day begins in a zone, however long daylight saving makes this one."""
    midnight = datetime.combine(now.astimezone(zone).date() + timedelta(days=1), time(), zone)
    return round(midnight.timestamp() - now.timestamp())


def days_between(first: date, last: date) -> list[date]:
    """Both ends included."""
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
