"""Bringing the calendar into line with a new first day, or with shipped boards or encores turned on or off.

A board that the choices leave out is hidden, with its games, until they let it back.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.days.midnight import last_live_day
from crumble.days.numbering import board_number
from crumble.days.wording import spell_date, spell_dates
from crumble.formats.owner_choices import OwnerChoices
from crumble.owners import ADMINS
from crumble.plurals import counted
from crumble.services.desk.changes import Change
from crumble.services.desk.past_days import record_the_past
from crumble.services.desk.past_rulings import keep_draft
from crumble.services.shipped_boards import ruled_on_arrival
from crumble.storage import boards, former_boards, owner_choices
from crumble.storage.boards import Published, Source
from crumble.storage.desk.drafts import Draft

_CALENDAR_CHOICES = ("first_day", "shipped_boards", "encores")
_PRECEDENCE = (Source.ADMIN, Source.SHIPPED, Source.ENCORE)


class Effects(NamedTuple):
    sentences: list[str]
    players: int
    """How many have begun a board that leaves."""


def store_and_rearrange(change: Change, before: OwnerChoices, after: OwnerChoices) -> Effects:
    """Store the choices, and move the boards that they move."""
    if all(getattr(before, name) == getattr(after, name) for name in _CALENDAR_CHOICES):
        owner_choices.store(change.db, after)
        return Effects([], 0)
    record_the_past(change)
    owner_choices.store(change.db, after)

    on_calendar, hidden = boards.find(change.db), former_boards.hidden(change.db)
    allowed = _allowed([*on_calendar, *hidden], after)
    holders: dict[date, str] = {}
    for each in sorted(allowed, key=lambda each: _PRECEDENCE.index(each.source)):
        holders.setdefault(each.day, each.id)
    leaving = [each for each in on_calendar if holders.get(each.day) != each.id]
    returning = [each for each in hidden if holders.get(each.day) == each.id]
    beaten = [each for each in allowed if not each.is_on_calendar and holders[each.day] != each.id]
    displaced = [each for each in beaten if each.source is not Source.ENCORE]

    players = former_boards.hide(change.db, leaving)
    ruled = ruled_on_arrival(change.db, returning)
    former_boards.bring_back(change.db, list(zip(returning, ruled, strict=True)))
    for each in displaced:
        former_boards.withdraw(change.db, each)
        origin, spare = f"Displaced from {spell_date(each.day)}", each.source is Source.SHIPPED
        keep_draft(change.db, Draft(each.board, None, each.reviewed, origin, spare=spare, owner=ADMINS))
    if before.first_day != after.first_day:
        boards.forget_cached(change.db)
    sentences = [
        *_about_numbers(before.first_day, after.first_day, last_live_day(change.now)),
        *_about_boards("Taken off the calendar, and kept in case you change this back", leaving),
        *_about_boards("Put back on the calendar", returning),
        *_about_boards("Kept as drafts, because another board has the day", displaced),
        _about_blank_days(change.db, after),
    ]
    return Effects(sentences, players)


def _allowed(candidates: Sequence[Published], choices: OwnerChoices) -> list[Published]:
    own = {boards.lineage(each.board) for each in candidates if each.source is Source.ADMIN}

    def is_unwanted_encore(each: Published) -> bool:
        is_of_shipped = not choices.shipped_boards and boards.lineage(each.board) not in own
        return each.source is Source.ENCORE and (is_of_shipped or not choices.encores)

    return [each for each in candidates if not (each.is_left_out_by(choices) or is_unwanted_encore(each))]


def _about_numbers(old_first: date, new_first: date, live: date) -> list[str]:
    if old_first == new_first:
        return []
    sentences = [f"{spell_date(new_first)} is No. 1, and players get no board for a day before it."]
    if live >= max(old_first, new_first):
        old, new = board_number(live, old_first), board_number(live, new_first)
        sentences.append(f"Every number changes: {spell_date(live)} goes from No. {old} to No. {new}.")
    return sentences


def _about_boards(what_happens: str, moved: Sequence[Published]) -> list[str]:
    kinds = []
    for source, noun in ((Source.SHIPPED, "shipped board"), (Source.ENCORE, "encore")):
        if count := sum(each.source is source for each in moved):
            kinds.append(counted(count, noun))
    if own := [each.day for each in moved if each.source is Source.ADMIN]:
        kinds.append(f"{counted(len(own), 'board')} of yours ({spell_dates(own)})")
    return [f"{what_happens}: {' and '.join(kinds)}."] if kinds else []


def _about_blank_days(connection: Connection, after: OwnerChoices) -> str:
    if not boards.sources_by_day(connection, date.min):
        return "The calendar is empty. Until you publish a board, players are told that there is none yet."
    if after.encores:
        return "A day with no board gets an encore: an earlier board, mirrored."
    return "A day with no board offers the latest one, and breaks no streak."
