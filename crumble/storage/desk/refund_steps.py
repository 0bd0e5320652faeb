"""Correcting a board's stored scores a few games at a time, so that players' moves never wait for long.

A step replays games on the board as it stands, and records how far it got in the same transaction. Doing a
game twice therefore changes nothing, and a step that is cut short is simply taken again. A game that is not
finished when its step comes needs nothing: it will be scored on the corrected board.
"""

from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, insert, select, update

from crumble.engine.game import Verdict
from crumble.storage import boards, scores, tallies
from crumble.storage import games as game_store
from crumble.storage.desk.lock import lock_desk
from crumble.storage.schema import play
from crumble.storage.schema.play import games, moves
from crumble.storage.schema.refunds import forgiven, unfinished_refunds
from crumble.storage.scores import among

GAMES_PER_STEP = 50

AWAITS_ITS_STEP = exists().where(
    unfinished_refunds.c.board_id == games.c.board_id,
    unfinished_refunds.c.last_game_done < games.c.id,
    games.c.score.is_not(None),
)
"""A condition on the `games` table: the game's stored score may be out of date."""


def begin(connection: Connection, board_ids: Collection[str]) -> None:
    """Start a refund from each board's first game, even if an earlier one is under way.

    If one step will do, it is taken at once.
    """
    connection.execute(delete(unfinished_refunds).where(unfinished_refunds.c.board_id.in_(board_ids)))
    places = dict.fromkeys(board_ids, 0)
    connection.execute(
        insert(unfinished_refunds), [{"board_id": board_id, "last_game_done": 0} for board_id in places]
    )
    if sum(tallies.figures(connection, board_id).players for board_id in places) < GAMES_PER_STEP:
        _step_from(connection, places)


def unfinished(connection: Connection) -> dict[str, int]:
    """The id of the last game done, for each board that has more to do."""
    return {row.board_id: row.last_game_done for row in connection.execute(select(unfinished_refunds))}


def take_step(connection: Connection) -> bool:
    """Correct the next few games. Returns whether there is more to do."""
    lock_desk(connection)  # so that no ruling, and no other server's step, runs beside this one
    _step_from(connection, unfinished(connection))
    return bool(unfinished(connection))


def _step_from(connection: Connection, places: dict[str, int]) -> None:
    taken = _take_games(connection, places)
    # Every game is locked before any tally, and both in order, as when players are merged or erased.
    all_ids = [game_id for game_ids in taken.values() for game_id in game_ids]
    game_store.lock(connection, among(games.c.id, all_ids))
    for board_id, game_ids in taken.items():
        if refunded := _refunded_among(connection, board_id, game_ids):
            [published] = boards.find_stored(connection, play.boards.c.id == board_id)
            scores.rescore(connection, published, among(games.c.id, refunded))


def _refunded_among(connection: Connection, board_id: str, game_ids: list[int]) -> set[int]:
    # Asked as a condition on the games, this would tempt PostgreSQL to read all of the site's moves.
    words = select(forgiven.c.word).where(forgiven.c.board_id == board_id)
    traced = (moves.c.verdict == Verdict.DECOY.value, moves.c.word.in_(words))
    query = select(moves.c.game_id).distinct().where(among(moves.c.game_id, game_ids), *traced)
    return set(connection.scalars(query))


def _take_games(connection: Connection, places: dict[str, int]) -> dict[str, list[int]]:
    """The ids of one step's games, by board. Each board's place is moved past them."""
    taken, room = {}, GAMES_PER_STEP
    for board_id, last_done in sorted(places.items()):
        later = select(games.c.id).where(games.c.board_id == board_id, games.c.id > last_done)
        taken[board_id] = game_ids = list(connection.scalars(later.order_by(games.c.id).limit(room)))
        room -= len(game_ids)
        its_row = unfinished_refunds.c.board_id == board_id
        if not room:
            connection.execute(update(unfinished_refunds).where(its_row).values(last_game_done=game_ids[-1]))
            break
        connection.execute(delete(unfinished_refunds).where(its_row))
    return taken
