"""Themes and answers that come round again too soon."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache

from crumble.days.wording import spell_date
from crumble.engine.board import Board
from crumble.plain_text import theme_key

_key = lru_cache(maxsize=4096)(theme_key)


def repeats(day: date, calendar: Mapping[date, Board]) -> list[str]:
    """A sentence for the theme's nearest other day, and one for each close day that shares answers."""
    board = calendar[day]
    gaps = {other: abs(other - day).days for other in calendar if other != day}
    near = sorted((other for other, gap in gaps.items() if gap <= THEME_GAP), key=gaps.__getitem__)
    same_theme = [other for other in near if _key(calendar[other].theme) == _key(board.theme)]
    found = [f"The theme is also used on {spell_date(other)}." for other in same_theme[:1]]
    for other in near:
        if gaps[other] <= ANSWER_GAP and (shared := sorted(set(board.words) & set(calendar[other].words))):
            are = "is also an answer" if len(shared) == 1 else "are also answers"
            found.append(f"{', '.join(shared)} {are} on {spell_date(other)}.")
    return found


THEME_GAP = 300
"""No theme returns within this many days."""


ANSWER_GAP = 7
"""An answer does not return within this many days, unless its theme cannot do without it."""
