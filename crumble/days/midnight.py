"""When a day begins, for one player and for the whole world."""

from datetime import date, datetime, time, timedelta, timezone, tzinfo

EARLIEST_ZONE = timezone(timedelta(hours=14))
LATEST_ZONE = timezone(timedelta(hours=-12))


def goes_live(day: date) -> datetime:
    """The moment the day begins somewhere on Earth."""
    return datetime.combine(day, time(), EARLIEST_ZONE)


def last_live_day(now: datetime) -> date:
    return now.astimezone(EARLIEST_ZONE).date()


def last_day_begun_everywhere(now: datetime) -> date:
    return now.astimezone(LATEST_ZONE).date()


def seconds_until(day: date, now: datetime, zone: tzinfo) -> int:
    """The seconds until a day begins in a zone, however long daylight saving makes the days between."""
    return round(datetime.combine(day, time(), zone).timestamp() - now.timestamp())
