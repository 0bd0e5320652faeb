"""How the difficulties differ, apart from their numbers of decoys."""

from typing import NamedTuple

from crumble.engine.board import Difficulty


class Style(NamedTuple):
    openers: int
    """The fewest words that can be taken at the start."""
    straight_on: float
    """The chance that a route goes straight on where it can, rather than choosing any step."""
    backwards: float
    """The chance that a word is laid so that it reads mostly leftwards or upwards."""
    familiar: float
    """How many times as likely a familiar word is to be chosen as any other."""


_GENTLE_STYLE = Style(openers=2, straight_on=0.6, backwards=0.1, familiar=12)
STANDARD_STYLE = Style(openers=1, straight_on=0, backwards=0.5, familiar=1)


def style_of(difficulty: Difficulty) -> Style:
    return _GENTLE_STYLE if difficulty is Difficulty.GENTLE else STANDARD_STYLE
