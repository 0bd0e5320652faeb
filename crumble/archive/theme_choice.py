"""Which theme each day of the archive gets."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from random import Random

from crumble.days.holidays import falls_on
from crumble.days.repeats import THEME_GAP
from crumble.errors import Refusal
from crumble.generator import Theme

_SIBLING_GAP = 3
_SIBLING_WORDS = 3
"""Themes are too alike to be near each other when this many of one's answers fit the other."""
_SEASONAL_SHARE = 0.25
_SHORTLIST = 20


def choose_themes(
    days: Iterable[date], themes: Sequence[Theme], taken: Mapping[date, Theme]
) -> dict[date, Theme]:
    """A theme for each of `days`, fitted round the days already `taken`. Holidays choose first."""
    calendar = dict(taken)
    uses: dict[str, list[date]] = {theme.title: [] for theme in themes}
    for day, theme in taken.items():
        uses.setdefault(theme.title, []).append(day)

    def is_holiday(day: date) -> bool:
        return any(theme.day and falls_on(theme.day, day) for theme in themes)

    for day in sorted(days, key=lambda day: (not is_holiday(day), day)):
        rest = {title: min(abs(day - used).days for used in on) for title, on in uses.items() if on}
        rested = [theme for theme in themes if rest.get(theme.title, THEME_GAP + 1) > THEME_GAP]
        nearby = [day + timedelta(days=offset) for offset in range(-_SIBLING_GAP, _SIBLING_GAP + 1)]
        calendar[day] = _choose(day, rested, rest, [calendar[near] for near in nearby if near in calendar])
        uses[calendar[day].title].append(day)
    return {day: theme for day, theme in sorted(calendar.items()) if day not in taken}


def _choose(day: date, rested: Sequence[Theme], rest: Mapping[str, int], nearby: Sequence[Theme]) -> Theme:
    for theme in rested:
        if theme.day and falls_on(theme.day, day):
            return theme
    options = [theme for theme in rested if not theme.day and (not theme.months or day.month in theme.months)]
    if not options:
        raise Refusal(f"No theme is free for {day}, as none may return within {THEME_GAP} days. Add themes.")

    rng = Random(day.isoformat())
    rng.shuffle(options)
    options.sort(key=lambda theme: (theme.title in rest, -rest.get(theme.title, 0)))
    seasonal = [theme for theme in options if theme.months] if rng.random() < _SEASONAL_SHARE else []
    unused = [theme for theme in options if theme.title not in rest][:_SHORTLIST]
    longest_rested = rng.sample(options[:_SHORTLIST], len(options[:_SHORTLIST]))
    in_order = [*seasonal, *unused, *longest_rested]
    return next((t for t in in_order if not any(_are_siblings(t, near) for near in nearby)), in_order[0])


def _are_siblings(one: Theme, other: Theme) -> bool:
    shared = max(len(one.listed.intersection(other.words)), len(other.listed.intersection(one.words)))
    return shared >= _SIBLING_WORDS
