"""Filling a site with players and their finished games."""

from collections.abc import Sequence
from contextlib import closing
from datetime import date
from random import Random
from typing import Any

from sqlalchemy import Connection

from benchmarks.games import whole_game
from crumble.archive.shipped import shipped_days
from crumble.clock import system_clock
from crumble.engine.game import Move, replay
from crumble.services.site import open_site
from crumble.services.tokens import digest
from crumble.settings import Settings
from crumble.storage import boards, games, tallies
from crumble.storage.players import ensure_player
from crumble.storage.stored_boards import Published
from tests.helpers.desk import put_admin

DAYS = shipped_days()[-100:]
WAYS_TO_PLAY = 20

# Each player has every tenth day, and the games are stored a day at a time, as real ones would be.
_FILL = """
INSERT INTO players (id, created_at)
    WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < {players})
    SELECT id, '2026-01-01 00:00:00.000000' FROM n;
INSERT INTO devices (token_hash, player_id) SELECT device_of(id), id FROM players;
INSERT INTO games (player_id, board_id, begun_on, begun_at, finished_at, score)
    SELECT players.id, board_id, day, day || ' 08:00:00.000000', day || ' 08:05:00.000000', score
    FROM ways JOIN players ON players.id % 10 = number % 10 AND players.id / 10 % {ways} = way
    WHERE turn = 0 ORDER BY number, players.id;
INSERT INTO moves (game_id, turn, verdict, word, route)
    SELECT id, turn, verdict, word, route
    FROM games CROSS JOIN ways ON ways.board_id = games.board_id AND way = player_id / 10 % {ways};
INSERT INTO appeals (game_id, word, made_at, answered)
    SELECT id, word, finished_at, begun_on < '{last_day}' FROM games JOIN moves ON game_id = id
    WHERE verdict = 'decoy' AND id % 47 = 0
"""


def played_day(player: int) -> date:
    return DAYS[-10:][player % 10]


def unplayed_day(player: int) -> date:
    return played_day(player + 1)


def store_real_games(db: Connection, published: Published, late_moves: Sequence[Move] = ()) -> None:
    """A finished game for each of a few new players, to be multiplied. The tallies are left to that."""
    rng, now = Random(1), system_clock()
    avoiding = published.board.forgiving(move.word for move in late_moves)
    for way in range(WAYS_TO_PLAY):
        *earlier, last = whole_game(avoiding, rng)[-1].after.moves
        game = replay(published.board, [*earlier, *late_moves, last])
        player = ensure_player(db, digest(f"{published.id} {way}"), now)
        game_id = games.begin(db, player, published.id, published.day, now)
        for turn, move in enumerate(game.moves):
            games.add_move(db, game_id, turn, move)
        games.finish(db, game_id, game.score, now)


def populate(url: str, players: int) -> None:
    """On SQLite, players who have each finished ten games over the last hundred days."""
    with closing(open_site(Settings(database_url=url))) as site:
        put_admin(site)
        with site.database.engine.begin() as db:
            driver: Any = db.connection.driver_connection
            driver.create_function("device_of", 1, lambda number: digest(f"{number:043}"))
            db.exec_driver_sql("PRAGMA cache_size = -500000")
            db.exec_driver_sql("BEGIN")
            board_ids = _list_ways_to_play(db)
            for statement in _FILL.format(players=players, ways=WAYS_TO_PLAY, last_day=DAYS[-1]).split(";"):
                db.exec_driver_sql(statement)
            for board_id in board_ids:
                tallies.rebuild(db, board_id)


def _list_ways_to_play(db: Connection) -> list[str]:
    """Put real games of each day in a temporary table, and return those days' board ids."""
    db.exec_driver_sql(
        "CREATE TEMP TABLE ways (board_id TEXT, way INT, turn INT, number INT, day, score, "
        "verdict, word, route, PRIMARY KEY (board_id, way, turn))"
    )
    rng, board_ids = Random(1), []
    for number, day in enumerate(DAYS):
        published = boards.on_day(db, day)
        assert published
        board_ids.append(published.id)
        for way in range(WAYS_TO_PLAY):
            game = whole_game(published.board, rng)[-1].after
            rows = [
                (
                    published.id,
                    way,
                    turn,
                    number,
                    str(day),
                    game.score,
                    verdict.value,
                    word,
                    " ".join(map(str, route)),
                )
                for turn, (verdict, word, route) in enumerate(game.moves)
            ]
            db.exec_driver_sql("INSERT INTO ways VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    return board_ids
