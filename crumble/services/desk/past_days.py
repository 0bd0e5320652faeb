"""Recording the past before the calendar changes, so that numbers and streaks stay as they are."""

from crumble.days.midnight import last_live_day
from crumble.services.desk.changes import Change
from crumble.storage import blank_days, boards, timetable
from crumble.storage.desk import calendar
from crumble.storage.stored_boards import Source


def record_the_past(change: Change) -> None:
    """Fix the numbers and blank days so far.

    Call this before any board is put on the calendar, taken off it or voided.
    """
    timetable.fix_numbers(change.db, timetable.numbers(change.db, last_live_day(change.now)))
    first = calendar.first_played_day(change.db)
    if first is None:
        return
    # An encore that is taken off leaves a blank day, so trying encores on a weekly site breaks no streak.
    sources = boards.sources_by_day(change.db, first, change.today)
    originals = sorted(day for day, source in sources.items() if source is not Source.ENCORE)
    # The latest board can still be begun in time, so if it leaves, nobody has missed it.
    was_blank = dict.fromkeys(originals[:-1], False)
    for day in blank_days.up_to(change.db, last_live_day(change.now)):
        # Until a day is over, only a game that was begun on the board before it has anything to lose.
        if first < day and (day < change.today or calendar.is_begun_late(change.db, day)):
            was_blank[day] = True
    blank_days.remember(change.db, was_blank)


def put_numbers_in_order_if_unplayed(change: Change) -> None:
    """Number the boards afresh if they are out of order and nobody has played.

    Until its first game a site is being set up, and back issues may be added in any order.
    """
    numbers = list(timetable.numbers(change.db, last_live_day(change.now)).values())
    if numbers != sorted(numbers) and calendar.first_played_day(change.db) is None:
        timetable.fix_numbers(change.db, {})
        boards.forget_cached(change.db)
