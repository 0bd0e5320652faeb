"""Forgiving decoys on published boards, and what that gives back to players."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, select

from crumble.engine.game import Verdict
from crumble.storage import boards, scores
from crumble.storage.boards import Published
from crumble.storage.players import PLAYER_OF_DEVICE
from crumble.storage.tables import play
from crumble.storage.tables.base import upsert
from crumble.storage.tables.play import games, moves
from crumble.storage.tables.refunds import forgiven, refunds_told

_IS_DECOY = moves.c.verdict == Verdict.DECOY.value


class Refund(NamedTuple):
    game_id: int
    day: date
    word: str
    score: int | None
    """As it stands now; None until the game is finished."""


def forgive(connection: Connection, charging: Sequence[Published], words: Collection[str]) -> int:
    """Make the words free on these boards and correct every score. Returns how many games were charged."""
    # Revising a board waits for games that are finishing on its old lists, and makes later ones judge again.
    # Every board is revised before any tally is touched, which is the order in which a move takes its locks.
    corrected = [replace(published, board=published.board.forgiving(words)) for published in charging]
    for before, after in zip(charging, corrected, strict=True):
        boards.revise(connection, after)
        connection.execute(
            upsert(connection.dialect.name, forgiven).on_conflict_do_nothing(),
            [{"board_id": before.id, "word": word} for word in before.board.decoys - after.board.decoys],
        )

    refunded = 0
    for before, after in zip(charging, corrected, strict=True):
        charged = _traced_any(before.board.decoys - after.board.decoys)
        refunded += connection.scalar(select(func.count()).where(games.c.board_id == after.id, charged)) or 0
        scores.rescore(connection, after, charged)
    return refunded


def _traced_any(decoys: Collection[str]) -> ColumnElement[bool]:
    """A condition on the `games` table."""
    move = moves.alias()
    return exists().where(
        move.c.game_id == games.c.id, move.c.verdict == Verdict.DECOY.value, move.c.word.in_(sorted(decoys))
    )


def forgiven_words(connection: Connection, board_id: str) -> list[str]:
    return sorted(connection.scalars(select(forgiven.c.word).where(forgiven.c.board_id == board_id)))


_TOLD = exists().where(refunds_told.c.game_id == games.c.id, refunds_told.c.word == forgiven.c.word)
_REFUNDS = (
    select(games.c.id, play.boards.c.day, forgiven.c.word, games.c.score)
    .select_from(games.join(play.boards).join(forgiven, forgiven.c.board_id == games.c.board_id))
    .where(exists().where(moves.c.game_id == games.c.id, _IS_DECOY, moves.c.word == forgiven.c.word))
    .order_by(play.boards.c.day, forgiven.c.word)
)
_UNTOLD = _REFUNDS.where(games.c.player_id == PLAYER_OF_DEVICE.scalar_subquery(), ~_TOLD)


def made_to(connection: Connection, player_id: int) -> list[dict[str, object]]:
    query = _REFUNDS.add_columns(_TOLD.label("told")).where(games.c.player_id == player_id)
    return [{"date": row.day, "word": row.word, "told": row.told} for row in connection.execute(query)]


def untold(connection: Connection, device: str) -> list[Refund]:
    return [Refund(*row) for row in connection.execute(_UNTOLD, {"device": device})]


def mark_told(connection: Connection, told: Sequence[Refund]) -> None:
    if told:
        connection.execute(
            upsert(connection.dialect.name, refunds_told).on_conflict_do_nothing(),
            [{"game_id": refund.game_id, "word": refund.word} for refund in told],
        )
