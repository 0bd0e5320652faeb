"""Forgiving decoys on published boards, and what that gives back to players."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, case, exists, func, or_, select, update

from crumble.engine.game import Verdict
from crumble.engine.scoring import LOWEST_SCORE, POSSIBLE_SCORES, score_for
from crumble.storage import boards, tallies
from crumble.storage.boards import Published
from crumble.storage.players import PLAYER_OF_DEVICE
from crumble.storage.tables import play
from crumble.storage.tables.base import upsert
from crumble.storage.tables.desk import forgiven, refunds_told
from crumble.storage.tables.play import games, moves

_IS_DECOY = moves.c.verdict == Verdict.DECOY.value


class Refund(NamedTuple):
    game_id: int
    day: date
    word: str
    score: int | None
    """As it stands now; None until the game is finished."""


def forgive(connection: Connection, charging: Sequence[Published], words: Collection[str]) -> int:
    """Make the words free on these boards and correct every score. Returns how many games were charged."""
    # Revising waits for games that are finishing on the old lists, and makes later ones judge again.
    corrected = [replace(published, board=published.board.forgiving(words)) for published in charging]
    for before, after in zip(charging, corrected, strict=True):
        boards.revise(connection, after)
        connection.execute(
            upsert(connection.dialect.name, forgiven).on_conflict_do_nothing(),
            [{"board_id": before.id, "word": word} for word in before.board.decoys - after.board.decoys],
        )

    refunded, changes = 0, Counter[tallies.Tally]()
    for before, after in zip(charging, corrected, strict=True):
        freed = sorted(before.board.decoys - after.board.decoys)
        charge = moves.alias()
        charged = and_(
            games.c.board_id == after.id,
            exists().where(
                charge.c.game_id == games.c.id,
                charge.c.verdict == Verdict.DECOY.value,
                charge.c.word.in_(freed),
            ),
        )
        refunded += connection.scalar(select(func.count()).select_from(games).where(charged)) or 0
        finished = and_(charged, games.c.score.is_not(None))
        connection.execute(select(games.c.id).where(finished).order_by(games.c.id).with_for_update())
        changes.subtract(tallies.count(connection, finished))
        connection.execute(update(games).where(finished).values(score=_score_with(after.board.decoys)))
        changes.update(tallies.count(connection, finished))
    tallies.add(connection, {tally: change for tally, change in changes.items() if change})
    return refunded


def _score_with(decoys: Collection[str]) -> ColumnElement[int]:
    mistake = or_(moves.c.verdict == Verdict.HINT.value, and_(_IS_DECOY, moves.c.word.in_(sorted(decoys))))
    mistakes = select(func.count()).where(moves.c.game_id == games.c.id, mistake).scalar_subquery()
    scores = {count: score_for(count) for count in range(len(POSSIBLE_SCORES))}
    return case(scores, value=mistakes, else_=LOWEST_SCORE)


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
