"""Dates as people and spreadsheets write them."""

import re
from datetime import date, datetime, timedelta

from dateutil import parser

from crumble.days.numbering import EARLIEST_FIRST_DAY, LAST_DAY, before_board_1
from crumble.days.wording import spell_date
from crumble.errors import Refusal

_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)


def read_date(text: str, first_day: date) -> date:
    """A day of a calendar that begins on `first_day`."""
    day = _read_any_date(text)
    if day < first_day:
        raise Refusal(before_board_1(day, first_day))
    return day


def read_first_day(text: str) -> date:
    day = _read_any_date(text)
    if day < EARLIEST_FIRST_DAY:
        raise Refusal(f"The date {day} is too long ago: the first day may be {EARLIEST_FIRST_DAY} or later.")
    return day


def _read_any_date(text: str) -> date:
    """Any spelling that can mean only one day."""
    text = text.strip()[:60]
    if re.fullmatch(r"[45]\d{4}", text):  # a spreadsheet's date that has lost its format
        text = str(_SPREADSHEET_DAY_ZERO + timedelta(days=int(text)))
    year_first = re.match(r"\d{4}", text) is not None
    try:
        # A part that is missing takes its default, so two defaults bring that to light.
        readings = {
            parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
            for day_first in ([False] if year_first else [False, True])
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001
        }
    except (ValueError, OverflowError):
        raise Refusal(f"The date {text!r} is not a day of the calendar. Write it like 2027-03-14.") from None
    day, *others = sorted(readings)
    if others and (others[0].day, others[0].month, others[0].year) == (day.month, day.day, day.year):
        raise Refusal(
            f"The date {text} is ambiguous: it could be {spell_date(day)} or {spell_date(others[0])}. "
            f"Write {day} or {others[0]}."
        )
    if others:
        raise Refusal(f"The date {text!r} needs a day, a month and a year. Write it like 2027-03-14.")
    if day > LAST_DAY:
        raise Refusal(f"The date {day} is too far off: the calendar ends on {LAST_DAY}.")
    return day
