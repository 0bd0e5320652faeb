"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from dateutil import parser

from crumble.days.numbering import EARLIEST_FIRST_DAY, LAST_DAY, before_board_1
from crumble.days.wording import spell_date
from crumble.errors import Refusal

_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_IN_FIGURES = re.compile(r"(?<![\d/.-])(\d\d?)[ /.-]+(\d\d?)[ /.-]+(\d{4}|\d\d)\b")
_MONTH = r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b"
_LIKE_A_DATE = re.compile(
    rf"[45]\d{{4}}|([a-z]+,? )?(\d+[/.-]\d+[/.-]\d+|(\d+\w*\W+{_MONTH}|{_MONTH}\W+\d+\w*)\W+\d+)([ T].*)?",
    re.IGNORECASE,
)


class AmbiguousDate(Refusal):
    """A date that is one day if the day comes first, and another if the month does."""


def looks_like_a_date(text: str) -> bool:
    return len(text) <= 40 and _LIKE_A_DATE.fullmatch(text) is not None


def is_day_first(texts: Iterable[str]) -> bool | None:
    """What some dates show of their order, as 24/06/2027 does. None if none does, or if they disagree."""
    pairs = ((int(found[1]), int(found[2])) for text in texts if (found := _IN_FIGURES.search(text[:60])))
    orders = {first > 12 for first, second in pairs if (first > 12) != (second > 12)}
    return orders.pop() if len(orders) == 1 else None


def read_date(text: str, first_day: date, day_first: bool | None = None) -> date:
    """A day of a calendar that begins on `first_day`. `day_first` settles one that could be two days."""
    day = _read_any_date(text, day_first)
    if day < first_day:
        raise Refusal(before_board_1(day, first_day))
    return day


def read_first_day(text: str) -> date:
    day = _read_any_date(text)
    if day < EARLIEST_FIRST_DAY:
        raise Refusal(f"The date {day} is too long ago: the first day may be {EARLIEST_FIRST_DAY} or later.")
    return day


def parse_twice(text: str, day_first: bool) -> list[date]:
    """A date, read with two different defaults. They agree only on the parts that the text gives."""
    defaults = datetime(2000, 1, 1), datetime(2004, 3, 2)  # noqa: DTZ001
    return [parser.parse(text, default=each, dayfirst=day_first, ignoretz=True).date() for each in defaults]


def _read_any_date(text: str, day_first: bool | None = None) -> date:
    """The day that a text names, in any spelling that can mean only one."""
    text = text.strip()[:60]
    if re.fullmatch(r"[45]\d{4}", text):  # a spreadsheet's date that has lost its format
        text = str(_SPREADSHEET_DAY_ZERO + timedelta(days=int(text)))
    orders = [False] if re.match(r"\d{4}", text) else [False, True] if day_first is None else [day_first]
    try:
        readings = {day for order in orders for day in parse_twice(text, order)}
    except (ValueError, OverflowError):
        raise Refusal(f"The date {text!r} is not a day of the calendar. Write it like 2027-03-14.") from None
    day, *others = sorted(readings)
    if others and (others[0].day, others[0].month, others[0].year) == (day.month, day.day, day.year):
        raise AmbiguousDate(
            f"The date {text} is ambiguous: it could be {spell_date(day)} or {spell_date(others[0])}. "
            f"Write {day} or {others[0]}."
        )
    if others:
        raise Refusal(f"The date {text!r} needs a day, a month and a year. Write it like 2027-03-14.")
    if day > LAST_DAY:
        raise Refusal(f"The date {day} is too far off: the calendar ends on {LAST_DAY}.")
    return day
