"""Which old board fills each day that has none."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from crumble.days.rotation import due_difficulty
from crumble.engine.board import Difficulty

REST_DAYS = 7
"""A board appears at most once in this many days. A day on which every board is resting stays blank."""
ENOUGH_FOR_EVERY_DAY = 2 * REST_DAYS
"""Of this many boards, one is sure to be rested."""


class Appearance(NamedTuple):
    day: date
    lineage: str
    """The same for a board and its encores."""
    difficulty: Difficulty
    can_have_encore: bool


def choose_encores(calendar: Iterable[Appearance], empty_days: Iterable[date]) -> dict[date, date]:
    """For each empty day that gets an encore, the earlier day that has its original.

    That is the board of the day's difficulty which has gone longest unused, or else that of any difficulty.
    """
    on_day = {each.day: each for each in calendar}
    days_of = defaultdict(list)
    for each in on_day.values():
        days_of[each.lineage].append(each.day)

    chosen: dict[date, date] = {}
    originals: dict[str, Appearance] = {}  # those that are out so far, the longest unused first
    for day in sorted({*on_day, *empty_days}):
        there = on_day.get(day)
        if there is None:
            rested = (
                each
                for each in originals.values()
                if all(abs(other - day).days >= REST_DAYS for other in days_of[each.lineage])
            )
            there = _of_difficulty_or_first(rested, due_difficulty(day))
            if there is None:
                continue
            chosen[day] = there.day
            days_of[there.lineage].append(day)
        original = originals.pop(there.lineage, there)
        if original.can_have_encore:
            originals[there.lineage] = original
    return chosen


def _of_difficulty_or_first(candidates: Iterable[Appearance], due: Difficulty) -> Appearance | None:
    first = None
    for each in candidates:
        if each.difficulty is due:
            return each
        first = first or each
    return first
