"""The calendar as one player sees it. Their games are found by key, so other players cost nothing."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, and_, bindparam, or_, select

from crumble.days.streaks import begun_in_time
from crumble.engine.board import Difficulty
from crumble.storage import blank_days, timetable
from crumble.storage.boards import BOARDS_AND_VOIDS, BY_LINK, FORMER_CODE, ITS_DAY
from crumble.storage.players import player_to_read
from crumble.storage.schema.pairing import set_aside_games
from crumble.storage.schema.play import boards, games, voided_days
from crumble.storage.stored_boards import DayOrCode, Source


class State(StrEnum):
    NEW = "new"
    STARTED = "started"
    FINISHED = "finished"


class Entry(NamedTuple):
    """A day's board, and what a player has made of it."""

    day: date
    number: int | None
    """None for a board that has left the calendar, which has a `code` instead."""
    theme: str
    difficulty: Difficulty
    encore: bool
    voided: bool
    begun: bool
    begun_on_its_day: bool
    """Or on one of the blank days that follow it."""
    score: int | None
    """None until the game is finished."""
    void_reason: str
    code: str | None

    @property
    def day_or_code(self) -> DayOrCode:
        return self.code or self.day

    @property
    def state(self) -> State:
        if self.score is not None:
            return State.FINISHED
        return State.STARTED if self.begun else State.NEW


_THEIR_GAME = and_(games.c.board_id == boards.c.id, games.c.player_id == bindparam("player"))
_EVERY_BOARD = (
    select(boards.c.id, ITS_DAY.label("day"), boards.c.theme, boards.c.difficulty, boards.c.source)
    .add_columns(voided_days.c.reason, games.c.begun_on, games.c.score, FORMER_CODE.label("code"))
    .select_from(BOARDS_AND_VOIDS)
    .where(~BY_LINK)
    .order_by(ITS_DAY, boards.c.day.nulls_first())
)
_OUT_OR_BEGUN = _EVERY_BOARD.outerjoin(games, _THEIR_GAME).where(
    or_(boards.c.day <= bindparam("today"), games.c.id.is_not(None))
)
_BEGUN = _EVERY_BOARD.join(games, _THEIR_GAME)
_SET_ASIDE = select(set_aside_games.c.board_id, set_aside_games.c.begun_on).where(
    set_aside_games.c.player_id == bindparam("player")
)


def entries(connection: Connection, device: str, today: date) -> list[Entry]:
    """The calendar's boards up to today, and any other that the player has begun, by day."""
    player = {"player": player_to_read(connection, device)}
    rows = connection.execute(_OUT_OR_BEGUN.params(today=today), player).all()
    numbers = timetable.numbers(connection, rows[-1].day) if rows else {}
    return _entries(connection, rows, player, numbers, frozenset())


def begun(connection: Connection, device: str, blank: Set[date]) -> list[Entry]:
    """The boards that the player has begun, by day. Only those still to finish are sure to be numbered."""
    player = {"player": player_to_read(connection, device)}
    rows = connection.execute(_BEGUN, player).all()
    to_finish = [row.day for row in rows if row.score is None]
    numbers = timetable.numbers(connection, to_finish[-1]) if to_finish else {}
    return _entries(connection, rows, player, numbers, blank)


def begun_and_blank(connection: Connection, device: str, today: date) -> tuple[list[Entry], set[date]]:
    """All that a streak needs: the boards begun, without numbers, and the blank days since the first."""
    player = {"player": player_to_read(connection, device)}
    rows = connection.execute(_BEGUN, player).all()
    days = [today, *(day for row in rows for day in (row.day, row.begun_on))]
    blank = blank_days.up_to(connection, max(days), since=min(days))
    return _entries(connection, rows, player, {}, blank), blank


def _entries(
    connection: Connection,
    rows: Sequence[Row[*tuple[Any, ...]]],
    player: Mapping[str, int],
    numbers: Mapping[date, int],
    blank: Set[date],
) -> list[Entry]:
    if blank:  # A day whose board has left is not blank for someone who had that board to play.
        blank = blank - {row.day for row in rows if row.code and row.source != Source.ENCORE}

    @cache
    def set_aside() -> dict[str, list[date]]:
        """When each board was also begun, on a device that has since been paired."""
        begun_on = defaultdict(list)
        for board_id, day in connection.execute(_SET_ASIDE, player):
            begun_on[board_id].append(day)
        return begun_on

    def in_time(board_id: str, day: date, begun_on: date) -> bool:
        return begun_on == day or any(
            begun_in_time(day, each, blank) for each in [begun_on, *set_aside()[board_id]]
        )

    return [
        Entry(
            day,
            None if code else numbers.get(day),
            theme,
            Difficulty(difficulty),
            encore=source == Source.ENCORE,
            voided=void_reason is not None,
            begun=begun_on is not None,
            begun_on_its_day=begun_on is not None and in_time(board_id, day, begun_on),
            score=score,
            void_reason=void_reason or "",
            code=code,
        )
        for board_id, day, theme, difficulty, source, void_reason, begun_on, score, code in rows
    ]
