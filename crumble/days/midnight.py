"""When a day begins, for one player and for the whole world."""

from datetime import date, datetime, time, timedelta, timezone, tzinfo

EARLIEST_ZONE = timezone(timedelta(hours=14))


def goes_live(day: date) -> datetime:
    """The moment the day begins somewhere on Earth."""
    return datetime.combine(day, time(), EARLIEST_ZONE)


def last_live_day(now: datetime) -> date:
    return now.astimezone(EARLIEST_ZONE).date()


def seconds_to_midnight(now: datetime, zone: tzinfo) -> int:
    """Until the next day begins in a zone, however long daylight saving makes this one."""
    midnight = datetime.combine(now.astimezone(zone).date() + timedelta(days=1), time(), zone)
    return round(midnight.timestamp() - now.timestamp())
