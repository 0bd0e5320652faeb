"""The days that a search may name, by a board's number or by a date."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from dateutil import parser

from crumble.formats.dates import parse_twice

_NUMBER = re.compile(r"(?:crumble|board)? ?(?:no\.?|number|#)? ?([0-9]+)", re.IGNORECASE)


class PartialDate(NamedTuple):
    """A part that is None may be anything."""

    year: int | None
    month: int | None
    day: int | None

    def covers(self, day: date) -> bool:
        return (
            self.year in (None, day.year) and self.month in (None, day.month) and self.day in (None, day.day)
        )


def days_named(text: str, numbers: Mapping[date, int]) -> set[date]:
    """Those of the days that the text could mean: "No. 73", "14 March", "March" or "3/4/2026", say."""
    text = " ".join(text.split())
    if numbered := _NUMBER.fullmatch(text):
        return {day for day, number in numbers.items() if str(number) == numbered[1].lstrip("0")}
    # A weekday alone would be read as the next such day after the default.
    readings = _readings(text) if re.search("[0-9]", text) or parser.parserinfo().month(text) else []
    return {day for day in numbers for reading in readings if reading.month and reading.covers(day)}


def _readings(text: str) -> list[PartialDate]:
    """The dates that a text could be: month first and day first, unless the year leads."""
    readings = []
    for day_first in [False] if re.match(r"\d{4}", text) else [False, True]:
        with suppress(ValueError, OverflowError):
            one, other = (day.timetuple()[:3] for day in parse_twice(text, day_first))
            readings.append(PartialDate(*(a if a == b else None for a, b in zip(one, other, strict=True))))
    return readings
