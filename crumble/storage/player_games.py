"""All of one player's games at once: reading them out, and handing them to another player."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Table, exists, func, insert, select, update

from crumble.engine.board import Board
from crumble.engine.game import Move, Verdict, replay
from crumble.formats.board_values import board_from_values
from crumble.storage import boards as board_store
from crumble.storage import games as game_store
from crumble.storage.boards import ITS_DAY
from crumble.storage.schema.appeals import appeals
from crumble.storage.schema.pairing import set_aside_games
from crumble.storage.schema.play import boards, games, moves
from crumble.storage.schema.refunds import forgiven, refunds_told


@dataclass(frozen=True)
class KeptGame:
    day: date | None
    """None on a board shared by link."""
    board: Board
    begun_on: date
    begun_at: datetime
    finished_at: datetime | None
    score: int | None
    moves: list[Move]


class Merged(NamedTuple):
    games: int
    """How many stand afterwards."""
    set_aside: int
    set_aside_days: list[date]
    """In order. A board shared by link has none."""


def standing(connection: Connection, player: int) -> list[KeptGame]:
    rows = _with_boards(connection, games, player)
    moves_of = _stored_moves(connection, games.c.player_id == player)
    return [_kept(row, moves_of[row.id]) for row in rows]


def set_aside(connection: Connection, player: int) -> list[KeptGame]:
    """A player's set-aside games.

    Refunds do not correct these games' stored scores, so each is worked out from its board.
    """

    def rescored(row: Row[Any]) -> KeptGame:
        game = _kept(row, row.moves)
        return game if game.score is None else replace(game, score=replay(game.board, game.moves).score)

    return [rescored(row) for row in _with_boards(connection, set_aside_games, player)]


def count(connection: Connection, player: int) -> int:
    """How many games a player has, leaving out those set aside."""
    return connection.execute(select(func.count()).where(games.c.player_id == player)).scalar_one()


def set_aside_refunds(connection: Connection, player: int) -> list[dict[str, object]]:
    """The decoys charged in set-aside games that have since been forgiven, as the export lists refunds."""
    aside = set_aside_games.c
    told = exists().where(refunds_told.c.game_id == games.c.id, refunds_told.c.word == forgiven.c.word)
    query = (
        select(ITS_DAY.label("day"), boards.c.theme, forgiven.c.word, aside.moves, told.label("told"))
        .select_from(set_aside_games.join(boards).join(forgiven).join(games))
        .where(aside.player_id == player, games.c.player_id == player)
        .order_by(ITS_DAY, forgiven.c.word)
    )
    return [
        {**board_store.exported_as(row), "word": row.word, "told": row.told}
        for row in connection.execute(query)
        if any(verdict == Verdict.DECOY and word == row.word for verdict, word, _ in row.moves)
    ]


def merge(connection: Connection, source: int, target: int) -> Merged:
    """Give the target both players' games. Of two on one board, the one that does not stand is set aside."""
    both = select(games).where(games.c.player_id.in_([source, target])).order_by(games.c.id).with_for_update()
    held = connection.execute(both).all()
    words_found = _words_found(connection, source, target)
    standing_on: dict[str, int] = {}
    beaten = []
    for game in sorted(held, key=lambda game: _precedence(game, words_found.get(game.id, 0))):
        if game.board_id in standing_on:
            beaten.append(game)
            _pass_on(connection, game.id, standing_on[game.board_id])
        else:
            standing_on[game.board_id] = game.id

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
    days = select(ITS_DAY).distinct().where(boards.c.id.in_([game.board_id for game in beaten]))
    return Merged(len(standing_on), len(beaten), sorted(filter(None, connection.scalars(days))))


def remove_all(connection: Connection, player: int) -> None:
    game_store.remove(connection, games.c.player_id == player)


def _pass_on(connection: Connection, beaten: int, standing: int) -> None:
    """Give the game that stands the other's appeals and told refunds, unless it has its own for a word."""
    for table in (appeals, refunds_told):
        has_already = select(table.c.word).where(table.c.game_id == standing).correlate(None)
        passed_on = update(table).where(table.c.game_id == beaten, table.c.word.not_in(has_already))
        connection.execute(passed_on.values(game_id=standing))


def _words_found(connection: Connection, *players: int) -> dict[int, int]:
    """How many words were found in each of these players' unfinished games that has any."""
    unfinished = games.c.player_id.in_(players), games.c.finished_at.is_(None)
    query = (
        select(games.c.id, func.count()).join(moves).where(*unfinished, moves.c.verdict == Verdict.CLEARED)
    )
    return dict(connection.execute(query.group_by(games.c.id)).all())


def _precedence(game: Row[Any], words_found: int) -> tuple[bool, int, datetime, datetime]:
    """Sorts first the game that stands: the first finished, else the furthest on, else the first begun."""
    return game.finished_at is None, -words_found, game.finished_at or game.begun_at, game.begun_at


def _with_boards(connection: Connection, table: Table, player: int) -> list[Row[Any]]:
    its_board = boards.c["theme", "rows", "words", "also_fits", "decoys", "annotated"]
    query = select(table, ITS_DAY.label("day"), *its_board).join(boards).where(table.c.player_id == player)
    return list(connection.execute(query.order_by(ITS_DAY, table.c.id)))


def _stored_moves(connection: Connection, which: ColumnElement[bool]) -> dict[int, list[list[str]]]:
    by_game = defaultdict(list)
    for move in connection.execute(select(moves).join(games).where(which).order_by(moves.c.turn)):
        by_game[move.game_id].append([move.verdict, move.word, move.route])
    return by_game


def _kept(row: Row[Any], stored_moves: list[list[str]]) -> KeptGame:
    made = [game_store.read_move(*move) for move in stored_moves]
    return KeptGame(
        row.day, board_from_values(row._mapping), row.begun_on, row.begun_at, row.finished_at, row.score, made
    )
