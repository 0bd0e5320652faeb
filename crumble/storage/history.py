"""The calendar as one player sees it. Their games are found by key, so other players cost nothing."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from sqlalchemy import Connection, and_, or_, select

from crumble.days.streaks import begun_in_time
from crumble.engine.board import Difficulty
from crumble.storage.boards import BOARDS_AND_VOIDS, ON_THE_CALENDAR, Source
from crumble.storage.players import player_to_read
from crumble.storage.tables.linking import set_aside_games
from crumble.storage.tables.play import boards, games, voided_days


class State(StrEnum):
    NEW = "new"
    STARTED = "started"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Entry:
    """A day's board, and what a player has made of it."""

    day: date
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


def entries(connection: Connection, device: str, today: date, blank: Set[date] = frozenset()) -> list[Entry]:
    """Every board up to today, and any later one begun in a zone further east, by day."""
    player = player_to_read(connection, device)
    aside = set_aside_games.c
    set_aside = select(aside.board_id, aside.begun_on).where(aside.player_id == player)
    also_begun_on = defaultdict(list)
    for board_id, begun_on in connection.execute(set_aside):
        also_begun_on[board_id].append(begun_on)
    board = boards.c
    query = (
        select(board.id, board.day, board.theme, board.difficulty, board.source, voided_days.c.reason)
        .select_from(BOARDS_AND_VOIDS)
        .add_columns(games.c.begun_on, games.c.score)
        .outerjoin(games, and_(games.c.board_id == board.id, games.c.player_id == player))
        .where(ON_THE_CALENDAR, or_(board.day <= today, games.c.id.is_not(None)))
        .order_by(board.day)
    )
    return [
        Entry(
            row.day,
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
        for row in connection.execute(query)
    ]
