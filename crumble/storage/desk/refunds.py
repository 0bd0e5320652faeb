"""Forgiving decoys on published boards, and what that gives back to players."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, func, select

from crumble.engine.game import Verdict
from crumble.storage import boards, tallies
from crumble.storage.boards import FORMER_CODE, ITS_DAY
from crumble.storage.desk import refund_steps
from crumble.storage.desk.lock import lock_desk
from crumble.storage.players import PLAYER_OF_DEVICE
from crumble.storage.schema import play
from crumble.storage.schema.appeals import appeals
from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import games, moves
from crumble.storage.schema.refunds import forgiven, refunds_told
from crumble.storage.stored_boards import StoredBoard

_IS_DECOY = moves.c.verdict == Verdict.DECOY.value


class Refund(NamedTuple):
    game_id: int
    day: date | None
    """None on a board shared by link."""
    word: str
    score: int | None
    """As it stands now; None until the game is finished."""
    code: str | None
    """Only for a board that has left the calendar."""


def forgive(connection: Connection, charging: Sequence[StoredBoard], words: Collection[str]) -> int:
    """Make the words free on these boards, and refund them. Returns how many games were charged."""
    charged = count_charged(connection, charging, words)
    make_free(connection, charging, words)
    return charged


def make_free(connection: Connection, charging: Sequence[StoredBoard], words: Collection[str]) -> None:
    correct(connection, [(each, replace(each, board=each.board.forgiving(words))) for each in charging])


def correct(connection: Connection, old_and_new: Sequence[tuple[StoredBoard, StoredBoard]]) -> None:
    """Revise boards, and refund the decoys that they lose. `refund_steps` finishes a large refund."""
    if not old_and_new:
        return
    lock_desk(connection)
    # Revising a board waits for games that are finishing on its old lists, and makes later ones judge again.
    # Every board is revised before any tally is touched, which is the order in which a move takes its locks.
    freed: list[dict[str, str]] = []
    for old, new in old_and_new:
        boards.revise(connection, new)
        freed += ({"board_id": old.id, "word": word} for word in old.board.decoys - new.board.decoys)
        if restored := new.board.decoys - old.board.decoys:
            connection.execute(
                delete(forgiven).where(forgiven.c.board_id == old.id, forgiven.c.word.in_(restored))
            )
    if freed:
        connection.execute(upsert(connection.dialect.name, forgiven).on_conflict_do_nothing(), freed)
        refund_steps.begin(connection, list(dict.fromkeys(each["board_id"] for each in freed)))


def count_charged(connection: Connection, charging: Sequence[StoredBoard], words: Collection[str]) -> int:
    """How many games were charged for any of the words.

    Where players have traced several of the words on one board, this reads all of its games.
    """
    return sum(_count_on_board(connection, published, words) for published in charging)


def _count_on_board(connection: Connection, published: StoredBoard, words: Collection[str]) -> int:
    charges = tallies.figures(connection, published.id).decoys
    traced = sorted(published.board.decoys.intersection(words, charges))
    if len(traced) < 2:
        return sum(charges[word] for word in traced)
    # The tallies cannot say how many games were charged for more than one of the words.
    charged = exists().where(moves.c.game_id == games.c.id, _IS_DECOY, moves.c.word.in_(traced))
    return connection.execute(
        select(func.count()).where(games.c.board_id == published.id, charged)
    ).scalar_one()


def forgiven_words(connection: Connection, board_id: str) -> list[str]:
    return sorted(connection.scalars(select(forgiven.c.word).where(forgiven.c.board_id == board_id)))


_TOLD = exists().where(refunds_told.c.game_id == games.c.id, refunds_told.c.word == forgiven.c.word)
_TRACED = exists().where(moves.c.game_id == games.c.id, _IS_DECOY, moves.c.word == forgiven.c.word)
# When pairing sets a game aside, its appeals pass to the game that stands, which may not hold the word.
_APPEALED = exists().where(appeals.c.game_id == games.c.id, appeals.c.word == forgiven.c.word)
_REFUNDS = (
    select(games.c.id, ITS_DAY.label("day"), forgiven.c.word, games.c.score, FORMER_CODE)
    .select_from(games.join(play.boards).join(forgiven, forgiven.c.board_id == games.c.board_id))
    .where(_TRACED | _APPEALED)
    .order_by(ITS_DAY, forgiven.c.word)
)
# A player is told only once, so the news waits until the score in it is right.
_UNTOLD = _REFUNDS.where(
    games.c.player_id == PLAYER_OF_DEVICE.scalar_subquery(), ~_TOLD, ~refund_steps.AWAITS_ITS_STEP
)


def made_to(connection: Connection, player_id: int) -> list[dict[str, object]]:
    query = _REFUNDS.add_columns(play.boards.c.theme, _TOLD.label("told")).where(
        games.c.player_id == player_id
    )
    rows = connection.execute(query)
    return [{**boards.exported_as(row), "word": row.word, "told": row.told} for row in rows]


def untold(connection: Connection, device: str) -> list[Refund]:
    return [Refund(*row) for row in connection.execute(_UNTOLD, {"device": device})]


def mark_told(connection: Connection, told: Sequence[Refund]) -> None:
    if told:
        connection.execute(
            upsert(connection.dialect.name, refunds_told).on_conflict_do_nothing(),
            [{"game_id": refund.game_id, "word": refund.word} for refund in told],
        )
