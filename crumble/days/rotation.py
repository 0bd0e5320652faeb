"""Which difficulty each day is due."""

from datetime import date

from crumble.days.numbering import FIRST_DAY
from crumble.engine.board import Difficulty

ROTATION = (Difficulty.GENTLE, Difficulty.FAIR, Difficulty.TRICKY)


def due_difficulty(day: date) -> Difficulty:
    return ROTATION[(day - FIRST_DAY).days % len(ROTATION)]
