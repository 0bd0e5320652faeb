"""Rounding as people are taught to do it."""

from decimal import ROUND_HALF_UP, Decimal


def round_half_up(value: float, places: int = 0) -> float:
    """Round a half upwards.

    Python's own `round` and number formats take a half to the even digit, which makes 81.25 into 81.2.
    """
    return float(Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP))
