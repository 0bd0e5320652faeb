"""Bringing the calendar into line with the owner's first day and number, shipped boards and encores.

A board that the choices leave out is hidden, with its games, until they let it back.
"""

from collections.abc import Mapping, Sequence, Set
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.days.wording import spell_date, spell_dates
from crumble.formats.owner_choices import OwnerChoices
from crumble.owners import ADMINS
from crumble.plurals import counted
from crumble.services.desk.changes import Change
from crumble.services.desk.past_days import record_the_past
from crumble.services.desk.past_rulings import keep_draft
from crumble.services.shipped_boards import ruled_on_arrival
from crumble.storage import boards, former_boards, owner_choices, timetable
from crumble.storage.desk.drafts import Draft
from crumble.storage.stored_boards import Published, Source, lineage

_CALENDAR_CHOICES = ("first_day", "first_number", "shipped_boards", "encores")
_PRECEDENCE = (Source.ADMIN, Source.SHIPPED, Source.ENCORE)


class Effects(NamedTuple):
    sentences: list[str]
    players: int
    """How many have begun a board that leaves."""


def store_and_rearrange(
    change: Change, before: OwnerChoices, after: OwnerChoices, *, is_undo: bool
) -> Effects:
    """Store the choices, and move the boards that they move."""
    changed = {name for name in _CALENDAR_CHOICES if getattr(before, name) != getattr(after, name)}
    if not changed:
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

    old_numbers = timetable.fixed_numbers(change.db)
    _renumber(change, changed, returning, is_undo=is_undo)
    owner_choices.store_undo_numbers(change.db, old_numbers)
    has_room_for = timetable.numbering(change.db).has_room_for
    returning = [each for each in returning if each.source is not Source.ENCORE or has_room_for(each.day)]

    players = former_boards.hide(change.db, leaving)
    ruled = ruled_on_arrival(change.db, returning)
    former_boards.bring_back(change.db, list(zip(returning, ruled, strict=True)))
    for each in displaced:
        former_boards.withdraw(change.db, each)
        origin, spare = f"Displaced from {spell_date(each.day)}", each.source is Source.SHIPPED
        keep_draft(change.db, Draft(each.board, None, each.reviewed, origin, spare=spare, owner=ADMINS))
    boards.forget_cached(change.db)
    begins = f"Players get no board for a day before {spell_date(after.first_day)}."
    sentences = [
        *([begins] if "first_day" in changed else []),
        *_about_numbers(old_numbers, timetable.numbers(change.db, change.today)),
        *_about_boards("Taken off the calendar, and kept in case you change this back", leaving),
        *_about_boards("Put back on the calendar", returning),
        *_about_boards("Kept as drafts, because another board has the day", displaced),
        _about_blank_days(change.db, after),
    ]
    return Effects(sentences, players)


def _allowed(candidates: Sequence[Published], choices: OwnerChoices) -> list[Published]:
    own = {lineage(each.board) for each in candidates if each.source is Source.ADMIN}

    def is_unwanted_encore(each: Published) -> bool:
        is_of_shipped = not choices.shipped_boards and lineage(each.board) not in own
        return each.source is Source.ENCORE and (is_of_shipped or not choices.encores)

    return [each for each in candidates if not (each.is_left_out_by(choices) or is_unwanted_encore(each))]


def _renumber(change: Change, changed: Set[str], returning: Sequence[Published], *, is_undo: bool) -> None:
    """Undo or restart the numbering, if need be.

    Numbers stay, unless the owner starts them afresh or brings back boards that they have no room for.
    """
    has_room_for = timetable.numbering(change.db).has_room_for
    is_crowded = any(each.source is not Source.ENCORE and not has_room_for(each.day) for each in returning)
    earlier = owner_choices.read_undo_numbers(change.db) if is_undo and changed != {"encores"} else None
    if earlier is not None:
        timetable.fix_numbers(change.db, earlier)
    elif is_crowded or changed & {"first_day", "first_number"}:
        timetable.fix_numbers(change.db, {})


def _about_numbers(old: Mapping[date, int], new: Mapping[date, int]) -> list[str]:
    day = max((day for day in new if old.get(day, new[day]) != new[day]), default=None)
    if day is None:
        return []
    return [f"The numbers change: {spell_date(day)} goes from No. {old[day]} to No. {new[day]}."]


def _about_boards(what_happens: str, moved: Sequence[Published]) -> list[str]:
    kinds = []
    for source, noun in ((Source.SHIPPED, "shipped board"), (Source.ENCORE, "encore")):
        if count := sum(each.source is source for each in moved):
            kinds.append(counted(count, noun))
    if own := [each.day for each in moved if each.source is Source.ADMIN]:
        kinds.append(f"{counted(len(own), 'board')} of yours ({spell_dates(own)})")
    listed = ", ".join([*kinds[:-2], " and ".join(kinds[-2:])])
    return [f"{what_happens}: {listed}."] if kinds else []


def _about_blank_days(connection: Connection, after: OwnerChoices) -> str:
    if not boards.sources_by_day(connection, date.min):
        return "The calendar is empty. Until you publish a board, players are told that there is none yet."
    if after.encores:
        return "A day with no board gets an encore: an earlier board, mirrored, if one has had a week’s rest."
    return "A day with no board offers the latest one, and breaks no streak."
