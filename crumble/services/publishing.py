"""Putting an admin's boards on the calendar."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from crumble.days.midnight import last_live_day
from crumble.days.numbering import before_board_1
from crumble.days.rotation import due_difficulty
from crumble.days.wording import spell_date
from crumble.engine import audit
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.formats.board_file import BoardFile
from crumble.owners import ADMINS, COMMAND_LINE
from crumble.services.desk.calendar_warnings import ask_first
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.past_days import put_numbers_in_order_if_unplayed, record_the_past
from crumble.services.desk.past_rulings import keep_draft, with_rulings
from crumble.services.site import Site
from crumble.storage import boards, former_boards, owner_choices, tallies
from crumble.storage.desk import calendar
from crumble.storage.desk.drafts import Draft, is_copy
from crumble.storage.stored_boards import Published, Source

NOTHING_PUBLISHED = "Nothing was published."
_NOT_FOR_THE_CALENDAR = (
    "A day’s board is 6×6, with six to eight answers of four to seven letters. Share this one by link."
)
Named = tuple[str, BoardFile]


class Taken(Enum):
    """What to do when a board is dated for a day that has one."""

    REFUSE = auto()
    REPLACE_UNPLAYED = auto()
    REPLACE = auto()
    REPLACE_IF_DIFFERENT = auto()

    @property
    def spares_played(self) -> bool:
        return self in (Taken.REFUSE, Taken.REPLACE_UNPLAYED)


class Placement(NamedTuple):
    name: str
    published: Published
    displaced: Published | None
    fault: str | None = None
    already_there: bool = False
    players: int = 0
    """How many have begun the displaced board, unless this is the same puzzle and takes over their games."""

    @property
    def described(self) -> str:
        """A sentence about it, which is true both before it is done and after."""
        day, title = self.published.day, self.published.board.theme
        where = f"{day:%A} {spell_date(day)}: “{title}”"
        if self.already_there:
            return f"{where} was there already."
        return f"{where}, in place of “{self.displaced.board.theme}”." if self.displaced else f"{where}."


async def publish(site: Site, files: Sequence[Named], taken: Taken) -> list[Placement]:
    """Publish every (name, board), or none."""
    return await make_change(site, COMMAND_LINE, lambda change: place(change, files, taken))


def place(change: Change, files: Sequence[Named], taken: Taken) -> list[Placement]:
    placements = plan(change.db, change.now, files, taken)
    if faults := [f"{each.name}: {each.fault}" for each in placements if each.fault]:
        raise Refusal(*faults, NOTHING_PUBLISHED)
    record_the_past(change)
    placements = [each if each.already_there else _carry_out(change, each, taken) for each in placements]
    put_numbers_in_order_if_unplayed(change)
    return placements


def _carry_out(change: Change, placement: Placement, taken: Taken) -> Placement:
    published, displaced, players = placement.published, placement.displaced, 0
    if displaced:
        players = return_to_drafts(change, displaced, "Displaced", spare=displaced.source is not Source.ADMIN)
        if players and taken.spares_played:  # since the plan was made
            raise Refusal(f"{placement.name}: {_played(published.day)}", NOTHING_PUBLISHED)
    published = former_boards.put_on(change.db, published)
    instead = f", in place of “{displaced.board.theme}”" if displaced else ""
    change.log(f"Published “{published.board.theme}” for {published.day}{instead}.")
    keeps_its_games = displaced and displaced.is_same_puzzle(published)
    return placement._replace(published=published, players=0 if keeps_its_games else players)


def plan(connection: Connection, now: datetime, files: Sequence[Named], taken: Taken) -> list[Placement]:
    """Where each board would go, in the order given. Nothing is changed."""
    # A ruling can free a decoy and so change the difficulty, which decides an undated board's day.
    ruled = [
        (name, replace(file, board=with_rulings(connection, file.board, file.reviewed, ADMINS)))
        for name, file in files
    ]
    spoken_for = {file.day for _, file in files if file.day}
    days_due = {difficulty: _open_days_due(connection, now, difficulty) for difficulty in Difficulty}

    # An undated board that is sent twice must not take a second day.
    waiting = [each for each in _coming_up(connection, now) if each.day not in spoken_for]

    placements = []
    first_on: dict[date, str] = {}
    for name, file in ruled:
        twin = next((each for each in waiting if is_copy(file.board, file.reviewed, each.board)), None)
        if twin and not file.day:
            placements.append(Placement(name, twin, None, already_there=True))
            continue
        day = file.day or next(day for day in days_due[file.board.difficulty] if day not in spoken_for)
        placement = _placement(connection, name, file, day, taken)
        if day in first_on:
            placement = placement._replace(fault=f"{first_on[day]} is dated {day} too.", already_there=False)
        first_on.setdefault(day, name)
        waiting.append(placement.published)
        placements.append(placement)
    return placements


def _placement(connection: Connection, name: str, file: BoardFile, day: date, taken: Taken) -> Placement:
    """What putting one board on a day would do to the board that is there."""
    new = Published.new(day, file.board, Source.ADMIN, reviewed=file.reviewed)
    if audit.calendar_shape_faults(file.board):
        return Placement(name, new, None, fault=_NOT_FOR_THE_CALENDAR)
    if day < (first_day := owner_choices.read(connection).first_day):
        return Placement(name, new, None, fault=before_board_1(day, first_day))
    there = boards.on_day(connection, day)
    if there is None:
        return Placement(name, new, None)
    if taken is Taken.REPLACE_IF_DIFFERENT and _is_same(there, new):
        return Placement(name, there, None, already_there=True)
    players = tallies.figures(connection, there.id).players
    if players and taken.spares_played:
        return Placement(name, new, there, fault=_played(day))
    if file.day and taken is Taken.REFUSE:
        fault = f"{day} already has “{there.board.theme}”. Use --replace to take it over."
        return Placement(name, new, there, fault=fault)
    return Placement(name, new, there, players=0 if there.is_same_puzzle(new) else players)


def _coming_up(connection: Connection, now: datetime) -> list[Published]:
    return calendar.between(connection, last_live_day(now) + timedelta(days=1), date.max, Source.ADMIN)


def _open_days_due(connection: Connection, now: datetime, difficulty: Difficulty) -> Iterator[date]:
    return (day for day in open_days(connection, now) if due_difficulty(day) is difficulty)


def ask_about_placing(change: Change, placements: Iterable[Placement], agreed: str | None) -> None:
    new = [each for each in placements if not each.already_there]
    leaving = [(each.displaced, each.players) for each in new if each.displaced]
    ask_first(change, [each.published.day for each in new], leaving, agreed)


def open_days(connection: Connection, now: datetime) -> Iterator[date]:
    """The days that are not yet live and hold no admin's board, without end."""
    first = max(owner_choices.read(connection).first_day, last_live_day(now) + timedelta(days=1))
    sources = boards.sources_by_day(connection, first)
    days = (first + timedelta(days=offset) for offset in count())
    return (day for day in days if sources.get(day) is not Source.ADMIN)


def return_to_drafts(change: Change, published: Published, how: str, *, spare: bool) -> int:
    """Take a board off the calendar, and make a draft of it. Returns how many players it has."""
    origin = f"{how} from {spell_date(published.day)}"
    keep_draft(change.db, Draft(published.board, None, published.reviewed, origin, spare=spare, owner=ADMINS))
    return former_boards.withdraw(change.db, published)


def _is_same(there: Published, new: Published) -> bool:
    return there.board == new.board and (there.reviewed or not new.reviewed)


def _played(day: date) -> str:
    return f"{day} has been played. Use --replace --played to take it over all the same."
