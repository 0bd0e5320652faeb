"""Finding a board in the archive: by month, by search or by chance."""

import random
import re
from calendar import Calendar, monthrange
from dataclasses import dataclass
from datetime import date, timedelta

from crumble.days.numbering import days_between
from crumble.days.wording import spell_date
from crumble.engine.board import Difficulty
from crumble.errors import NotFound
from crumble.formats.day_search import days_named
from crumble.lexicon.meanings.stems import uninflected
from crumble.plain_text import plain_letters
from crumble.services.encores import fill_blank_days
from crumble.services.first_day import first_day_of
from crumble.services.outlook import outlook
from crumble.services.site import Site, Visitor
from crumble.storage import history
from crumble.storage.history import Entry, State

# A phone curls the quotes that its owner types, and a theme's author may not have.
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def _search_words(text: str) -> list[str]:
    return [plain_letters(word) for word in text.translate(_STRAIGHT_QUOTES).split()]


@dataclass(frozen=True)
class Search:
    text: str = ""
    difficulty: Difficulty | None = None
    state: State | None = None

    def __bool__(self) -> bool:
        return bool(self.text.strip() or self.difficulty or self.state)

    def among(self, entries: list[Entry]) -> list[Entry]:
        wanted = [(word, *uninflected(word)) for word in _search_words(self.text)]
        named = days_named(self.text, {entry.day: entry.number for entry in entries if entry.number})

        def has_words(theme: str) -> bool:
            """Each word is somewhere in the theme, or another form of it is: "cakes" finds "cake"."""
            plain_theme = " ".join(_search_words(theme))
            forms = {form for word in re.findall(r"\w+", plain_theme) for form in (word, *uninflected(word))}
            return all(typed in plain_theme or forms & {typed, *stems} for typed, *stems in wanted)

        return [
            entry
            for entry in entries
            if self.difficulty in (None, entry.difficulty)
            and self.state in (None, entry.state)
            and (not wanted or entry.day in named or has_words(entry.theme))
        ]


@dataclass(frozen=True)
class Month:
    """A page of the calendar. A month is named by its first day."""

    first: date
    entries: dict[date, Entry]
    all_months: list[date]
    """Every month of the archive, in order."""

    @property
    def previous(self) -> date | None:
        return max((month for month in self.all_months if month < self.first), default=None)

    @property
    def next(self) -> date | None:
        return min((month for month in self.all_months if month > self.first), default=None)

    @property
    def weeks(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self.first.year, self.first.month)


async def browse_month(site: Site, visitor: Visitor, wanted: date | None = None) -> Month:
    """The month that holds a day, or today. One outside the archive gives the nearest inside it."""
    today = site.today(visitor)
    entries, first_day = await _on_calendar(site, visitor), await first_day_of(site)
    latest = max(first_day, today, *(entry.day for entry in entries[-1:]))
    first = min(max(wanted or today, first_day), latest).replace(day=1)
    last = first.replace(day=monthrange(first.year, first.month)[1])

    if set(days_between(max(first, first_day), min(last, today))) - {entry.day for entry in entries}:
        await fill_blank_days(site, first, last, today)
        entries = await _on_calendar(site, visitor)
    return Month(
        first,
        {entry.day: entry for entry in entries if first <= entry.day <= last},
        [day for day in days_between(first_day.replace(day=1), latest) if day.day == 1],
    )


async def search_archive(site: Site, visitor: Visitor, search: Search) -> list[Entry]:
    """Newest first."""
    return search.among(await entries_for(site, visitor))[::-1]


async def random_unplayed_day(site: Site, visitor: Visitor, search: Search) -> date:
    found = await search_archive(site, visitor, Search(search.text, search.difficulty, State.NEW))
    if days := [entry.day for entry in found if not entry.voided]:
        return random.choice(days)
    if search.text.strip() or search.difficulty:
        raise NotFound("There is no board like that which you haven’t played.")
    today = site.today(visitor)
    ahead = await outlook(site, today)
    ahead.require_latest()
    if ahead.next is None:
        raise NotFound("You have played every board so far.")
    when = "at midnight" if ahead.next == today + timedelta(days=1) else f"on {spell_date(ahead.next)}"
    raise NotFound(f"You have played every board so far. There will be a new one {when}.")


async def _on_calendar(site: Site, visitor: Visitor) -> list[Entry]:
    return [entry for entry in await entries_for(site, visitor) if not entry.code]


async def entries_for(site: Site, visitor: Visitor) -> list[Entry]:
    today = site.today(visitor)
    return await site.database.read(lambda db: history.entries(db, visitor.device, today))
