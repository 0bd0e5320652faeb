"""Working stored scores out again. The engine replays each game, so SQL needs no copy of the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby

from sqlalchemy import ColumnElement, Connection, and_, bindparam, select, update

from crumble.engine.game import replay
from crumble.storage import tallies
from crumble.storage.boards import StoredBoard
from crumble.storage.games import read_move
from crumble.storage.tables.play import games, moves
from crumble.storage.tallies import Kind, Tally


def among(column: ColumnElement[int], ids: Iterable[int]) -> ColumnElement[bool]:
    """The numbers are written into the SQL, because as parameters they are slow and limited in number."""
    return column.in_(bindparam(None, sorted(ids), expanding=True, literal_execute=True))


def rescore(connection: Connection, published: StoredBoard, which: ColumnElement[bool]) -> int:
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
    ids_by_right_score, recounted = defaultdict(list), Counter[Tally]()
    for (game_id, stored_score), its_rows in groupby(rows, key=lambda row: row[:2]):
        its_moves = [read_move(verdict, word, route) for _, _, verdict, word, route in its_rows]
        score = replay(published.board, its_moves).score
        if score != stored_score:
            ids_by_right_score[score].append(game_id)
            recounted[Tally(published.id, Kind.SCORE, str(stored_score))] -= 1
            recounted[Tally(published.id, Kind.SCORE, str(score))] += 1
    for score, ids in ids_by_right_score.items():
        connection.execute(update(games).where(among(games.c.id, ids)).values(score=score))
    tallies.add(connection, recounted)
    return sum(map(len, ids_by_right_score.values()))
