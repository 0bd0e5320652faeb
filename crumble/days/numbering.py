"""The first and last days of the calendar, and its boards' numbers."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from datetime import date, timedelta

FIRST_DAY = date(2026, 1, 1)
"""The day of the first shipped board, which is a site's first unless its owner has chosen another."""
EARLIEST_FIRST_DAY = date(2000, 1, 1)
LAST_DAY = date(2999, 12, 31)


class Numbering:
    """Numbers boards in the order of their days, around those whose numbers players have seen."""

    def __init__(self, fixed: Mapping[date, int], first_day: date, first_number: int) -> None:
        self._fixed = {first_day - timedelta(days=1): first_number - 1, **fixed}
        self._days = sorted(self._fixed)

    def has_room_for(self, day: date) -> bool:
        """Whether this day and all the others in its gap could have boards, with their numbers in order."""
        before, after = self._around(day)
        return after is None or day in self._fixed or self._counts_days(before, after)

    def of(self, days: Iterable[date]) -> dict[date, int]:
        """The number for each day.

        A board that is put in a past gap takes a number that is free there, or else the next new one.
        """
        numbers, used, highest = {}, set(self._fixed.values()), max(self._fixed.values())
        for day in sorted(days):
            if day > self._days[-1]:
                number = highest + 1
            else:
                number = self._fixed.get(day) or next(
                    (free for free in self._numbers_in_gap(day) if free not in used), highest + 1
                )
            numbers[day], highest = number, max(highest, number)
            used.add(number)
        return numbers

    def _numbers_in_gap(self, day: date) -> Iterable[int]:
        before, after = self._around(day)
        if after is None:
            return []
        if self._counts_days(before, after):
            return [self._fixed[before] + (day - before).days]
        return range(self._fixed[before] + 1, self._fixed[after])

    def _around(self, day: date) -> tuple[date, date | None]:
        place = bisect_left(self._days, day, lo=1)
        return self._days[place - 1], self._days[place] if place < len(self._days) else None

    def _counts_days(self, before: date, after: date) -> bool:
        return self._fixed[after] - self._fixed[before] == (after - before).days


def before_board_1(day: date, first_day: date) -> str:
    """Why a day cannot have a board."""
    return f"The date {day} is before board 1, which is {first_day}."


def days_between(first: date, last: date) -> list[date]:
    """Both ends included."""
    return list(map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1)))
