"""Running totals for each board, so that crowd figures cost the same however many play.

They are derived from the games and their moves, and `crumble recount` derives them again.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Insert, bindparam, delete, func, select

from crumble.engine.game import Verdict
from crumble.storage.prepared import Prepared
from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import games, moves, tallies


class Kind(StrEnum):
    PLAYERS = "players"
    HINTS = "hints"
    SCORE = "score"
    DECOY = "decoy"


class Tally(NamedTuple):
    board_id: str
    kind: Kind
    key: str = ""


@dataclass(frozen=True)
class Figures:
    players: int
    hints: int
    scores: Counter[int]
    """How many finished with each score."""
    decoys: Counter[str]
    """How many were charged for each word, even one forgiven since."""

    @property
    def finishers(self) -> int:
        return self.scores.total()


def _adding(dialect: str) -> Insert:
    new = upsert(dialect, tallies)
    return new.on_conflict_do_update(
        index_elements=list(tallies.primary_key), set_={"total": tallies.c.total + new.excluded.total}
    )


_ADD = Prepared(_adding, "board_id", "kind", "key", "total")
_OF_BOARD = Prepared(
    select(tallies.c.kind, tallies.c.key, tallies.c.total)
    .where(tallies.c.board_id == bindparam("board_id"))
    .order_by(tallies.c.key)
)


def add(connection: Connection, amounts: Mapping[Tally, int]) -> None:
    # In one order always, so that two transactions cannot deadlock.
    for (board_id, kind, key), amount in sorted(amounts.items()):
        _ADD(connection, board_id=board_id, kind=kind.value, key=key, total=amount)


def count(connection: Connection, which: ColumnElement[bool]) -> Counter[Tally]:
    """The share of the tallies that comes from the games meeting a condition."""
    totals: Counter[Tally] = Counter()
    by_score = (games.c.board_id, games.c.score)
    for board_id, score, total in connection.execute(
        select(*by_score, func.count()).where(which).group_by(*by_score)
    ):
        totals[Tally(board_id, Kind.PLAYERS)] += total
        if score is not None:
            totals[Tally(board_id, Kind.SCORE, str(score))] += total
    by_move = (games.c.board_id, moves.c.verdict, moves.c.word)
    all_moves = select(*by_move, func.count()).select_from(games.join(moves)).where(which).group_by(*by_move)
    for board_id, verdict, word, total in connection.execute(all_moves):
        if tally := tally_for(board_id, Verdict(verdict), word):
            totals[tally] += total
    return totals


def tally_for(board_id: str, verdict: Verdict, word: str) -> Tally | None:
    if verdict is Verdict.HINT:
        return Tally(board_id, Kind.HINTS)
    return Tally(board_id, Kind.DECOY, word) if verdict is Verdict.DECOY else None


def rebuild(connection: Connection, board_id: str) -> bool:
    """Count a board's tallies again from its games. Returns whether any was wrong."""
    # A move that landed between the count and the new totals would be lost from them, so moves must wait.
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("LOCK TABLE tallies IN EXCLUSIVE MODE")
    before = figures(connection, board_id)
    connection.execute(delete(tallies).where(tallies.c.board_id == board_id))
    add(connection, count(connection, games.c.board_id == board_id))
    return figures(connection, board_id) != before


def figures(connection: Connection, board_id: str) -> Figures:
    totals: dict[str, Counter[str]] = {kind: Counter() for kind in Kind}
    for kind, key, total in _OF_BOARD(connection, board_id=board_id):
        if total > 0:
            totals[kind][key] = total
    return Figures(
        players=totals[Kind.PLAYERS][""],
        hints=totals[Kind.HINTS][""],
        scores=Counter({int(score): total for score, total in totals[Kind.SCORE].items()}),
        decoys=totals[Kind.DECOY],
    )
