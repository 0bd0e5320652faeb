"""Finding a board in the archive: by month, by search or by chance."""

import random
import re
from calendar import Calendar
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from crumble.days.wording import spell_date
from crumble.engine.board import Difficulty
from crumble.errors import NotFound
from crumble.formats.day_search import days_named
from crumble.lexicon.meanings.stems import uninflected
from crumble.plain_text import plain_letters
from crumble.services.encores import store_encores
from crumble.services.outlook import outlook
from crumble.services.site import Site, Visitor
from crumble.storage import history, timetable
from crumble.storage.history import Entry, State

# A phone curls the quotes that its owner types, and a theme's author may not have.
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def _search_words(text: str) -> list[str]:
    return [plain_letters(word) for word in text.translate(_STRAIGHT_QUOTES).split()]


@dataclass(frozen=True)
class Search:
    text: str
    difficulty: Difficulty | None
    state: State | None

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
    """Every month that has a board, in order."""

    @property
    def previous(self) -> date | None:
        return max((month for month in self.all_months if month < self.first), default=None)

    @property
    def next(self) -> date | None:
        return min((month for month in self.all_months if month > self.first), default=None)

    @property
    def weeks(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self.first.year, self.first.month)


async def browse_month(site: Site, visitor: Visitor, wanted: date | None) -> Month:
    """The month that holds a day, or else the latest board. One outside the archive gives the nearest."""
    today = site.today(visitor)
    entries = {entry.day: entry for entry in await entries_for(site, visitor) if not entry.code}
    months = sorted({day.replace(day=1) for day in entries})
    latest = max((day for day in entries if day <= today), default=today)
    first = (wanted or latest).replace(day=1)
    first = min(max(first, months[0]), months[-1]) if months else today.replace(day=1)
    return Month(first, {day: entry for day, entry in entries.items() if day.replace(day=1) == first}, months)


async def search_archive(site: Site, visitor: Visitor, search: Search) -> list[Entry]:
    """The boards that match a search, newest first."""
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


async def entries_for(site: Site, visitor: Visitor) -> list[Entry]:
    today = site.today(visitor)
    await store_encores(site, today)
    return await site.database.read(lambda db: history.entries(db, visitor.device, today))


async def numbers_of(site: Site, days: Iterable[date | None]) -> dict[date, int]:
    """The numbers of these days' boards, among others."""
    last = max(filter(None, days), default=None)
    return await site.database.read(lambda db: timetable.numbers(db, last)) if last else {}
