"""Which theme each day of the archive gets."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from math import inf
from random import Random

from crumble.days.holidays import falls_on
from crumble.days.numbering import days_between
from crumble.days.repeats import THEME_GAP
from crumble.days.rotation import due_difficulty
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.generator import Theme

LONG_REST = 600
"""Days that a theme rests, where there are themes enough. `THEME_GAP` is the least that it ever does."""
TWIST_GAP = 7
"""Two twists of one kind are at least this many days apart."""

_SIBLING_GAP = 3
_SIBLING_WORDS = 3
"""Themes are too alike to be near each other when this many of one's answers fit the other."""
_SEASONAL_SHARE = 0.25
_OBLIQUE_SHARE = 0.75
"""Of Tricky days. Few themes are written for those alone, and this makes them last the year."""
_SHORTLIST = 20


def choose_themes(
    days: Iterable[date], themes: Sequence[Theme], taken: Mapping[date, Theme]
) -> dict[date, Theme]:
    """A theme for each of `days`, fitted round the days already `taken`."""
    calendar = dict(taken)
    uses = defaultdict(list)
    for day, theme in taken.items():
        uses[theme.title].append(day)
    for day in sorted(days):
        rest = {title: min(abs(day - used).days for used in on) for title, on in uses.items()}
        holidays = (theme for theme in themes if theme.day and falls_on(theme.day, day))
        calendar[day] = next(holidays, None) or _choose(day, themes, rest, calendar)
        uses[calendar[day].title].append(day)
    return {day: theme for day, theme in sorted(calendar.items()) if day not in taken}


def _choose(
    day: date, themes: Sequence[Theme], rest: Mapping[str, int], calendar: Mapping[date, Theme]
) -> Theme:
    """`rest` is how far each theme that is in use is from its nearest day."""
    difficulty, rng = due_difficulty(day), Random(day.isoformat())
    kinds = {near.twist.kind for near in _around(day, TWIST_GAP - 1, calendar) if near.twist}
    neighbours = _around(day, _SIBLING_GAP, calendar)

    def is_free(theme: Theme) -> bool:
        if theme.day or (theme.months and day.month not in theme.months):
            return False
        if theme.twist is None:
            return rest.get(theme.title, inf) > THEME_GAP
        # A twist surprises only once, so it never returns.
        is_its_day = difficulty is Difficulty.TRICKY or difficulty is theme.suits is Difficulty.FAIR
        return is_its_day and theme.title not in rest and theme.twist.kind not in kinds

    options = list(filter(is_free, themes))
    if not options:
        raise Refusal(f"No theme is free for {day}, as none may return within {THEME_GAP} days. Add themes.")

    wishes: list[Callable[[Theme], bool]] = [
        lambda theme: rest.get(theme.title, inf) >= LONG_REST,
        lambda theme: (theme.suits is Difficulty.GENTLE) == (difficulty is Difficulty.GENTLE),
        lambda theme: theme.title not in rest,
    ]
    if rng.random() < _OBLIQUE_SHARE:
        wishes.append(lambda theme: theme.suits is Difficulty.TRICKY)
    if rng.random() < _SEASONAL_SHARE:
        wishes.append(lambda theme: bool(theme.months))
    for wish in wishes:
        options = list(filter(wish, options)) or options

    rng.shuffle(options)
    longest_rested = sorted(options, key=lambda theme: -rest.get(theme.title, inf))[:_SHORTLIST]
    rng.shuffle(longest_rested)
    apart = (theme for theme in longest_rested if not any(_are_siblings(theme, near) for near in neighbours))
    return next(apart, longest_rested[0])


def _around(day: date, reach: int, calendar: Mapping[date, Theme]) -> list[Theme]:
    days = days_between(day - timedelta(days=reach), day + timedelta(days=reach))
    return [calendar[near] for near in days if near in calendar]


def _are_siblings(one: Theme, other: Theme) -> bool:
    shared = max(len(one.listed.intersection(other.words)), len(other.listed.intersection(one.words)))
    return shared >= _SIBLING_WORDS
