"""Working stored scores out again. The engine replays each game, so SQL needs no copy of the rules."""

from collections import Counter
from itertools import groupby

from sqlalchemy import ColumnElement, Connection, and_, bindparam, select, update

from crumble.engine.game import replay
from crumble.storage import tallies
from crumble.storage.boards import Published
from crumble.storage.games import read_move
from crumble.storage.tables.play import games, moves
from crumble.storage.tallies import Kind, Tally

_SET_SCORE = update(games).where(games.c.id == bindparam("game_id")).values(score=bindparam("right_score"))


def rescore(connection: Connection, published: Published, which: ColumnElement[bool]) -> int:
    """Correct the scores of a board's finished games that meet a condition, and their tallies with them.

    Returns how many scores were wrong.
    """
    finished = and_(games.c.board_id == published.id, games.c.score.is_not(None), which)
    connection.execute(select(games.c.id).where(finished).order_by(games.c.id).with_for_update())
    rows = connection.execute(
        select(games.c.id, games.c.score, moves.c.verdict, moves.c.word, moves.c.route)
        .join(moves)
        .where(finished)
        .order_by(games.c.id, moves.c.turn)
    )
    corrections, recounted = [], Counter[Tally]()
    for (game_id, stored_score), its_rows in groupby(rows, key=lambda row: (row.id, row.score)):
        its_moves = [read_move(row.verdict, row.word, row.route) for row in its_rows]
        score = replay(published.board, its_moves).score
        if score != stored_score:
            corrections.append({"game_id": game_id, "right_score": score})
            recounted[Tally(published.id, Kind.SCORE, str(stored_score))] -= 1
            recounted[Tally(published.id, Kind.SCORE, str(score))] += 1
    if corrections:
        connection.execute(_SET_SCORE, corrections)
        tallies.add(connection, recounted)
    return len(corrections)
