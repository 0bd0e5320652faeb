"""A difficulty, as people type it."""

from crumble.engine.board import Difficulty
from crumble.errors import Refusal


def read_difficulty(text: str) -> Difficulty:
    try:
        return Difficulty(text.strip().lower())
    except ValueError:
        raise Refusal(f"The difficulty {text[:30]!r} must be gentle, fair or tricky.") from None
