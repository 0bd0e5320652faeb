"""Putting the shipped boards on a site's calendar, and applying each later correction to them once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime

from sqlalchemy import Connection

from crumble.archive.corrections import Correction, read_corrections
from crumble.archive.shipped import shipped_board, shipped_days
from crumble.clock import Clock
from crumble.days.midnight import last_live_day
from crumble.days.rotation import due_difficulty
from crumble.owners import ADMINS
from crumble.plain_text import theme_key
from crumble.plurals import counted
from crumble.services.corrected_copies import correct_every_copy
from crumble.services.desk.past_rulings import forgiving_ruled, rulings_for
from crumble.storage import boards, timetable
from crumble.storage.desk import audit_log, refunds, rulings
from crumble.storage.desk.lock import lock_desk
from crumble.storage.shipped_boards import (
    add_shipped,
    corrections_applied,
    count_corrections_applied,
    offer_shipped,
    offered_shipped_days,
    shipped_for,
)
from crumble.storage.stored_boards import Published, Source

# An admin's name cannot hold brackets, so nobody can pass for this in the log.
UPGRADE = "(upgrade)"


def load_shipped_boards(connection: Connection, clock: Clock) -> None:
    """Load new days and apply new corrections. The caller's transaction must keep other servers out."""
    offered = offered_shipped_days(connection)
    new_days = sorted(set(shipped_days()) - offered)
    if new_days:  # some may be past, and must not push on the numbers of later boards
        lock_desk(connection)
        timetable.fix_numbers(connection, timetable.numbers(connection, last_live_day(clock())))
    offer_shipped(connection, _as_published(connection, new_days))
    if waiting := _not_yet_applied(connection):
        # A day that has only just been loaded is up to date already.
        if corrections := [each for each in waiting if each.day in offered]:
            _apply(connection, corrections, clock())
        count_corrections_applied(connection, Counter(each.day for each in waiting))


def ruled_on_arrival(connection: Connection, shipped: Sequence[Published]) -> list[Published]:
    """The boards with the admins' rulings applied.

    Shipped boards keep their difficulty, and so their place in the rotation.
    """
    lock_desk(connection)
    ruled = rulings.ruled_themes(connection)
    return [
        replace(each, board=forgiving_ruled(connection, each.board, ADMINS))
        if theme_key(each.board.theme) in ruled
        else each
        for each in shipped
    ]


def _as_published(connection: Connection, days: Iterable[date]) -> list[Published]:
    # Each board was made for its day's difficulty, and keeps it however many decoys have been freed since.
    shipped = [
        replace(Published.new(day, shipped_board(day), Source.SHIPPED), difficulty=due_difficulty(day))
        for day in days
    ]
    return ruled_on_arrival(connection, shipped)


def _not_yet_applied(connection: Connection) -> list[Correction]:
    applied, seen, waiting = corrections_applied(connection), Counter[date](), []
    for correction in read_corrections():
        seen[correction.day] += 1
        if seen[correction.day] > applied[correction.day]:
            waiting.append(correction)
    return waiting


def _apply(connection: Connection, corrections: Sequence[Correction], now: datetime) -> None:
    lock_desk(connection)
    remade_days = [each.day for each in corrections if each.replaced and _take_off(connection, each, now)]
    add_shipped(connection, _as_published(connection, remade_days))
    corrected = correct_every_copy(connection, corrections)

    if remade_days:
        days = f"from {min(remade_days)} to {max(remade_days)}"
        what = f"Replaced {counted(len(remade_days), 'shipped board')} with new ones, {days}."
        audit_log.add(connection, now, UPGRADE, what)
    if corrected.boards:
        what = f"Corrected {counted(corrected.boards, 'shipped board')}. Games refunded: {corrected.refunds}."
        audit_log.add(connection, now, UPGRADE, what)


def _take_off(connection: Connection, correction: Correction, now: datetime) -> bool:
    """Remove the old board, unless it is live or played, or an admin has moved, written on or ruled on it."""
    old = shipped_for(connection, correction.day)
    if old is None or (old.is_on_calendar and old.day <= last_live_day(now)):
        return False
    if (old.board.theme, old.board.rows) != (correction.theme, correction.rows):
        return False
    if old.board.byline or old.board.note not in ("", correction.old_note):
        return False
    if rulings_for(connection, old.board.theme, ADMINS).keys() & refunds.forgiven_words(connection, old.id):
        return False
    return boards.remove_if_unplayed(connection, old.id)
