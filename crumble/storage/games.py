"""Games and their moves."""

from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, insert, select, update

from crumble.engine.game import Move, Verdict
from crumble.storage import tallies
from crumble.storage.players import PLAYER_OF_DEVICE
from crumble.storage.prepared import Prepared
from crumble.storage.schema.play import boards, games, moves
from crumble.storage.schema.shared_links import entrants
from crumble.storage.stored_boards import DayOrCode


class Progress(NamedTuple):
    """A board, and how far one player has got with it."""

    revision: str
    game_id: int | None
    moves: list[Move]
    entrant_id: int
    """On a shared link, who is holding the device, or 0 for nobody."""


_MINE = and_(games.c.board_id == boards.c.id, games.c.player_id == PLAYER_OF_DEVICE.scalar_subquery())
_PROGRESS = (
    select(boards.c.revision, games.c.id, moves.c.verdict, moves.c.word, moves.c.route)
    .select_from(boards.outerjoin(games, _MINE).outerjoin(moves))
    .order_by(moves.c.turn)
)
_PROGRESS_ON_DAY = Prepared(_PROGRESS.where(boards.c.day == bindparam("sought")))
_HOLDER = select(entrants.c.id).where(
    entrants.c.link_id == boards.c.link_id, entrants.c.player_id == PLAYER_OF_DEVICE.scalar_subquery()
)
_PROGRESS_ON_CODE = Prepared(
    _PROGRESS.add_columns(_HOLDER.scalar_subquery()).where(boards.c.code == bindparam("sought"))
)
_BEGIN = Prepared(insert(games).returning(games.c.id), "player_id", "board_id", "begun_on", "begun_at")
_ADD_MOVE = Prepared(insert(moves), "game_id", "turn", "verdict", "word", "route")
_FINISH = Prepared(update(games).where(games.c.id == bindparam("game_id")), "score", "finished_at")


@lru_cache(maxsize=4096)
def read_move(verdict: str, word: str, route: str) -> Move:
    return Move(Verdict(verdict), word, tuple(map(int, route.split())))


def progress(connection: Connection, day: DayOrCode, device: str) -> Progress | None:
    """A board's revision and a device's moves on it, or None if there is no such board."""
    query = _PROGRESS_ON_CODE if isinstance(day, str) else _PROGRESS_ON_DAY
    rows = query(connection, sought=day, device=device)
    if not rows:
        return None
    revision, game_id, *_ = rows[0]
    made = [read_move(*row[2:5]) for row in rows] if game_id else []
    return Progress(revision, game_id, made, (rows[0][5] or 0) if isinstance(day, str) else 0)


def begin(connection: Connection, player_id: int, board_id: str, local_day: date, now: datetime) -> int:
    [(game_id,)] = _BEGIN(
        connection, player_id=player_id, board_id=board_id, begun_on=local_day, begun_at=now
    )
    return int(game_id)


def add_move(connection: Connection, game_id: int, turn: int, move: Move) -> None:
    """Store a move. Raises IntegrityError if the turn is taken or the game is gone."""
    route = " ".join(map(str, move.route))
    _ADD_MOVE(connection, game_id=game_id, turn=turn, verdict=move.verdict.value, word=move.word, route=route)


def finish(connection: Connection, game_id: int, score: int, now: datetime) -> None:
    _FINISH(connection, game_id=game_id, score=score, finished_at=now)


def lock(connection: Connection, *conditions: ColumnElement[bool]) -> None:
    """Hold the games that meet some conditions. They are taken in order of id, so that no two deadlock."""
    connection.execute(select(games.c.id).where(*conditions).order_by(games.c.id).with_for_update())


def remove(connection: Connection, which: ColumnElement[bool]) -> None:
    """Delete the games that meet a condition on the `games` table, and take them out of the tallies."""
    lock(connection, which)
    tallies.add(connection, {tally: -total for tally, total in tallies.count(connection, which).items()})
    connection.execute(delete(games).where(which))
