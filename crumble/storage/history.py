"""The calendar as one player sees it. Their games are found by key, so other players cost nothing."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from sqlalchemy import Connection, Executable, and_, bindparam, or_, select

from crumble.days.numbering import board_number
from crumble.days.streaks import begun_in_time
from crumble.engine.board import Difficulty
from crumble.storage import owner_choices
from crumble.storage.boards import BOARDS_AND_VOIDS, ON_THE_CALENDAR, Source
from crumble.storage.players import player_to_read
from crumble.storage.schema.pairing import set_aside_games
from crumble.storage.schema.play import boards, games, voided_days


class State(StrEnum):
    NEW = "new"
    STARTED = "started"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Entry:
    """A day's board, and what a player has made of it."""

    day: date
    number: int
    theme: str
    difficulty: Difficulty
    encore: bool = False
    voided: bool = False
    begun: bool = False
    begun_on_its_day: bool = False
    """Or on one of the blank days that follow it."""
    score: int | None = None
    """None until the game is finished."""
    void_reason: str = ""

    @property
    def state(self) -> State:
        if self.score is not None:
            return State.FINISHED
        return State.STARTED if self.begun else State.NEW


_THEIR_GAME = and_(games.c.board_id == boards.c.id, games.c.player_id == bindparam("player"))
_EVERY_BOARD = (
    select(boards.c.id, boards.c.day, boards.c.theme, boards.c.difficulty, boards.c.source)
    .add_columns(voided_days.c.reason, games.c.begun_on, games.c.score)
    .select_from(BOARDS_AND_VOIDS)
    .where(ON_THE_CALENDAR)
    .order_by(boards.c.day)
)
_OUT_OR_BEGUN = _EVERY_BOARD.outerjoin(games, _THEIR_GAME).where(
    or_(boards.c.day <= bindparam("today"), games.c.id.is_not(None))
)
_BEGUN = _EVERY_BOARD.join(games, _THEIR_GAME)
_SET_ASIDE = select(set_aside_games.c.board_id, set_aside_games.c.begun_on).where(
    set_aside_games.c.player_id == bindparam("player")
)


def entries(connection: Connection, device: str, today: date, blank: Set[date] = frozenset()) -> list[Entry]:
    """Every board up to today, and any later one begun in a zone further east, by day."""
    return _entries(connection, _OUT_OR_BEGUN.params(today=today), device, blank)


def begun(connection: Connection, device: str, blank: Set[date]) -> list[Entry]:
    """The boards that the player has begun, by day. No other is read."""
    return _entries(connection, _BEGUN, device, blank)


def _entries(connection: Connection, query: Executable, device: str, blank: Set[date]) -> list[Entry]:
    player = {"player": player_to_read(connection, device)}
    first_day = owner_choices.read(connection).first_day
    also_begun_on = defaultdict(list)
    for board_id, begun_on in connection.execute(_SET_ASIDE, player):
        also_begun_on[board_id].append(begun_on)
    return [
        Entry(
            row.day,
            board_number(row.day, first_day),
            row.theme,
            Difficulty(row.difficulty),
            encore=row.source == Source.ENCORE,
            voided=row.reason is not None,
            begun=row.begun_on is not None,
            begun_on_its_day=row.begun_on is not None
            and any(begun_in_time(row.day, day, blank) for day in [row.begun_on, *also_begun_on[row.id]]),
            score=row.score,
            void_reason=row.reason or "",
        )
        for row in connection.execute(query, player)
    ]
