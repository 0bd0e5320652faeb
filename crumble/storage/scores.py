"""Working stored scores out again. The engine replays each game, so SQL needs no copy of the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from sqlalchemy import ColumnElement, Connection, String, and_, bindparam, cast, func, select, update

from crumble.engine.game import Move, replay
from crumble.storage import games as game_store
from crumble.storage import tallies
from crumble.storage.schema.play import games, moves
from crumble.storage.stored_boards import StoredBoard
from crumble.storage.tallies import Kind, Tally

# A game's moves come as one text, in no order. SQLite lets other threads run at every row, and on a busy
# server the writer would wait its turn that many times while it held up everybody's moves.
_ALL_MOVES = func.aggregate_strings(
    cast(moves.c.turn, String) + "," + moves.c.verdict + "," + moves.c.word + "," + moves.c.route, ";"
)


def among(column: ColumnElement[int], ids: Iterable[int]) -> ColumnElement[bool]:
    """The condition `column IN ids`, with the ids in the SQL: parameters are slow and limited in number."""
    return column.in_(bindparam(None, sorted(ids), expanding=True, literal_execute=True))


def rescore(connection: Connection, published: StoredBoard, which: ColumnElement[bool]) -> int:
    """Correct the scores of a board's finished games that meet a condition, and their tallies with them.

    Returns how many scores were wrong.
    """
    finished = and_(games.c.board_id == published.id, games.c.score.is_not(None), which)
    game_store.lock(connection, finished)
    query = select(games.c.id, games.c.score, _ALL_MOVES).join(moves).where(finished).group_by(games.c.id)
    ids_by_right_score, recounted = defaultdict(list), Counter[Tally]()
    for game_id, stored_score, all_moves in connection.execute(query):
        score = replay(published.board, _read_moves(all_moves)).score
        if score != stored_score:
            ids_by_right_score[score].append(game_id)
            recounted[Tally(published.id, Kind.SCORE, str(stored_score))] -= 1
            recounted[Tally(published.id, Kind.SCORE, str(score))] += 1
    for score, ids in ids_by_right_score.items():
        connection.execute(update(games).where(among(games.c.id, ids)).values(score=score))
    tallies.add(connection, recounted)
    return sum(map(len, ids_by_right_score.values()))


def _read_moves(all_moves: str) -> list[Move]:
    rows = sorted((row.split(",") for row in all_moves.split(";")), key=lambda row: int(row[0]))
    return [game_store.read_move(verdict, word, route) for _turn, verdict, word, route in rows]
