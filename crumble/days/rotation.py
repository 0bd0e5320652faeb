"""Which difficulty each day is due."""

from datetime import date

from crumble.days.numbering import FIRST_DAY, board_number
from crumble.engine.board import Difficulty

ROTATION = (Difficulty.GENTLE, Difficulty.FAIR, Difficulty.TRICKY)


def due_difficulty(day: date) -> Difficulty:
    return ROTATION[(board_number(day, FIRST_DAY) - 1) % len(ROTATION)]
