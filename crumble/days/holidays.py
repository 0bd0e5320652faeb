"""The day of a year that a theme's `day` names."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import TH, relativedelta

from crumble.errors import Refusal

_MOVABLE: dict[str, Callable[[int], date]] = {
    "easter": easter,
    "pancake-day": lambda year: easter(year) - timedelta(days=47),
    "thanksgiving": lambda year: date(year, 11, 1) + relativedelta(weekday=TH(4)),
}


def falls_on(holiday: str, day: date) -> bool:
    return _MOVABLE[holiday](day.year) == day if holiday in _MOVABLE else holiday == f"{day:%m-%d}"


def read_holiday(text: str) -> str:
    holiday = re.sub(r"\s+", "-", text.strip().lower())
    leap_year = (date(2028, 1, 1) + timedelta(days=offset) for offset in range(366))
    if not any(falls_on(holiday, day) for day in leap_year):
        raise Refusal(f'"day" must be a month and day, like 12-25, or one of {", ".join(_MOVABLE)}.')
    return holiday
