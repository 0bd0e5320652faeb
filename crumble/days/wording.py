"""Dates, written out for people."""

from datetime import date


def spell_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
