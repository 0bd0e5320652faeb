"""All of one player's games at once: reading them out, and handing them to another player."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Table, insert, select, update

from crumble.engine.game import Move
from crumble.storage import games as game_store
from crumble.storage.tables.linking import set_aside_games
from crumble.storage.tables.play import boards, games, moves


@dataclass(frozen=True)
class KeptGame:
    day: date
    theme: str
    begun_on: date
    begun_at: datetime
    finished_at: datetime | None
    score: int | None
    moves: list[Move]


class Merged(NamedTuple):
    games: int
    """How many stand afterwards."""
    set_aside: int


def standing(connection: Connection, player: int) -> list[KeptGame]:
    rows = _with_boards(connection, games, player)
    moves_of = _stored_moves(connection, games.c.player_id == player)
    return [_kept(row, moves_of[row.id]) for row in rows]


def set_aside(connection: Connection, player: int) -> list[KeptGame]:
    return [_kept(row, row.moves) for row in _with_boards(connection, set_aside_games, player)]


def merge(connection: Connection, source: int, target: int) -> Merged:
    """Give the target both players' games. Of two on one board, the one that does not stand is set aside."""
    both = select(games).where(games.c.player_id.in_([source, target])).order_by(games.c.id).with_for_update()
    boards_taken: set[str] = set()
    beaten = []
    for game in sorted(connection.execute(both), key=_precedence):
        if game.board_id in boards_taken:
            beaten.append(game)
        boards_taken.add(game.board_id)

    if beaten:
        which = games.c.id.in_([game.id for game in beaten])
        moves_of = _stored_moves(connection, which)
        copied = ("board_id", "begun_on", "begun_at", "finished_at", "score")
        copies = [
            {"player_id": target, "moves": moves_of[game.id]} | {name: getattr(game, name) for name in copied}
            for game in beaten
        ]
        connection.execute(insert(set_aside_games), copies)
        game_store.remove(connection, which)
    for table in (games, set_aside_games):
        connection.execute(update(table).where(table.c.player_id == source).values(player_id=target))
    return Merged(len(boards_taken), len(beaten))


def remove_all(connection: Connection, player: int) -> None:
    game_store.remove(connection, games.c.player_id == player)


def _precedence(game: Row[Any]) -> tuple[bool, datetime, datetime]:
    """The game finished first stands, or else the one begun first."""
    return game.finished_at is None, game.finished_at or game.begun_at, game.begun_at


def _with_boards(connection: Connection, table: Table, player: int) -> list[Row[Any]]:
    query = select(table, boards.c.day, boards.c.theme).join(boards).where(table.c.player_id == player)
    return list(connection.execute(query.order_by(boards.c.day, table.c.id)))


def _stored_moves(connection: Connection, which: ColumnElement[bool]) -> dict[int, list[list[str]]]:
    by_game = defaultdict(list)
    for move in connection.execute(select(moves).join(games).where(which).order_by(moves.c.turn)):
        by_game[move.game_id].append([move.verdict, move.word, move.route])
    return by_game


def _kept(row: Row[Any], stored_moves: list[list[str]]) -> KeptGame:
    made = [game_store.read_move(*move) for move in stored_moves]
    return KeptGame(row.day, row.theme, row.begun_on, row.begun_at, row.finished_at, row.score, made)
