"""Bringing the calendar into line with a new first day, or with shipped boards or encores turned on or off.

A board that the choices leave out is hidden until they let it back. An encore is deleted instead, because it
can be made again. A board that has been played never leaves the calendar.
"""

from collections.abc import Mapping, Sequence
from datetime import date

from sqlalchemy import Connection

from crumble.days.midnight import last_day_begun_everywhere, last_live_day
from crumble.days.numbering import board_number
from crumble.days.wording import spell_date, spell_dates
from crumble.errors import Refusal
from crumble.formats.owner_choices import OwnerChoices
from crumble.owners import ADMINS
from crumble.plurals import counted
from crumble.services.desk.changes import Change
from crumble.services.desk.past_rulings import keep_draft
from crumble.services.shipped_boards import ruled_on_arrival
from crumble.storage import blank_days, boards, hidden_boards
from crumble.storage.boards import Published, Source
from crumble.storage.desk import calendar
from crumble.storage.desk.drafts import Draft
from crumble.storage.hidden_boards import is_left_out

_ERASE_YOUR_OWN = (
    "If you played only to try the site, open “Your devices and data” in the game’s menu, in each browser "
    "that you used, and choose “Erase my data”. Then try again."
)


def rearrange_calendar(change: Change, before: OwnerChoices, after: OwnerChoices) -> list[str]:
    """`after` is stored already. Returns what it does, or raises Refusal if it would strand a game."""
    if all(
        getattr(before, name) == getattr(after, name) for name in ("first_day", "shipped_boards", "encores")
    ):
        return []
    _remember_blank_days(change, before)
    hidden = _take_off(change.db, before, after)
    restored, displaced = _put_back(change.db, after)
    if before.first_day != after.first_day:
        boards.renumber(change.db)
    return [
        *_about_numbers(before.first_day, after.first_day, last_live_day(change.now)),
        *_about_boards("Taken off the calendar, and kept in case you change this back", hidden),
        *_about_boards("Put back on the calendar", restored),
        *_about_boards("Kept as drafts, because another board has the day", displaced),
        _about_blank_days(change.db, after),
    ]


def _remember_blank_days(change: Change, before: OwnerChoices) -> None:
    """The days that have gone by blank since the last change may now get boards, and must break no streak."""
    last_change = blank_days.last_calendar_change(change.db)
    if last_change and not before.encores:
        first, last = max(before.first_day, last_change), last_live_day(change.now)
        blank_days.remember(change.db, blank_days.without_board(change.db, first, last))
    blank_days.record_calendar_change(change.db, last_day_begun_everywhere(change.now))


def _take_off(connection: Connection, before: OwnerChoices, after: OwnerChoices) -> list[Published]:
    """Returns the boards that are now hidden."""
    on_calendar = calendar.between(connection, date.min, date.max)
    too_early = [each for each in on_calendar if each.day < after.first_day]
    shipped_turned_off = before.shipped_boards and not after.shipped_boards
    not_own = _shipped_and_their_encores(connection, on_calendar) if shipped_turned_off else []
    encores = [] if after.encores else [each for each in on_calendar if each.source is Source.ENCORE]
    leaving = {each.day: each for each in [*too_early, *not_own, *encores]}

    games = calendar.lock_and_count_games(connection, list(leaving))
    _refuse_to_strand(_games_on(too_early, games), _games_on(not_own, games))
    unplayed = [each for day, each in sorted(leaving.items()) if day not in games]
    calendar.remove(connection, [each.day for each in unplayed])
    hidden = [each for each in unplayed if each.source is not Source.ENCORE]
    hidden_boards.store(connection, hidden)
    return hidden


def _shipped_and_their_encores(connection: Connection, on_calendar: Sequence[Published]) -> list[Published]:
    all_boards = [*on_calendar, *hidden_boards.find(connection)]
    own = {boards.lineage(each.board) for each in all_boards if each.source is Source.ADMIN}
    return [
        each for each in on_calendar if each.source is Source.SHIPPED or boards.lineage(each.board) not in own
    ]


def _games_on(leaving: Sequence[Published], games: Mapping[date, int]) -> dict[date, int]:
    return {each.day: games[each.day] for each in leaving if each.day in games}


def _refuse_to_strand(too_early: Mapping[date, int], on_shipped: Mapping[date, int]) -> None:
    reasons = []
    if too_early:
        reasons.append(
            f"That first day would strand {_games_in_words(too_early)}. "
            f"The first day can be {spell_date(min(too_early))} or earlier."
        )
    if on_shipped:
        reasons.append(
            f"Turning shipped boards off would strand {_games_in_words(on_shipped)}. "
            "With them on, a board of yours still takes the place of any that nobody has played."
        )
    if reasons:
        raise Refusal(*reasons, _ERASE_YOUR_OWN, "Nothing was changed.")


def _games_in_words(games: Mapping[date, int]) -> str:
    boards_of = "board of" if len(games) == 1 else "boards of"
    return f"{counted(sum(games.values()), 'game')}, on the {boards_of} {spell_dates(sorted(games))}"


def _put_back(connection: Connection, after: OwnerChoices) -> tuple[list[Published], list[Published]]:
    """Returns the boards that have their days again, and those that became drafts."""
    returning = [each for each in hidden_boards.find(connection) if not is_left_out(each, after)]
    hidden_boards.remove(connection, returning)

    sources = boards.sources_by_day(connection, date.min)
    encore_days = {each.day for each in returning if sources.get(each.day) is Source.ENCORE}
    giving_way = encore_days - calendar.lock_and_count_games(connection, encore_days).keys()
    calendar.remove(connection, giving_way)

    taken, restored, displaced = sources.keys() - giving_way, [], []
    # Where the owner's board and a shipped one were both hidden from a day, the owner's has it.
    owners_first = sorted(returning, key=lambda each: each.source is not Source.ADMIN)
    for each in ruled_on_arrival(connection, owners_first):
        if each.day in taken:
            origin, spare = f"Displaced from {spell_date(each.day)}", each.source is Source.SHIPPED
            keep_draft(connection, Draft(each.board, None, each.reviewed, origin, spare=spare, owner=ADMINS))
            displaced.append(each)
        else:
            taken.add(each.day)
            restored.append(each)
    boards.add_where_free(connection, restored)
    return restored, displaced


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
    if shipped := sum(each.source is Source.SHIPPED for each in moved):
        kinds.append(counted(shipped, "shipped board"))
    if own := [each.day for each in moved if each.source is Source.ADMIN]:
        kinds.append(f"{counted(len(own), 'board')} of yours ({spell_dates(own)})")
    return [f"{what_happens}: {' and '.join(kinds)}."] if kinds else []


def _about_blank_days(connection: Connection, after: OwnerChoices) -> str:
    if not boards.sources_by_day(connection, date.min):
        return "The calendar is empty. Until you publish a board, players are told that there is none yet."
    if after.encores:
        return "A day with no board gets an encore: an earlier board, mirrored."
    return (
        "A day with no board offers the latest one, and breaks no streak. Only encores that were played stay."
    )
