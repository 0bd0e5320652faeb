"""Players' claims that a decoy fits the theme, and the decoys that catch most of them."""

from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection, and_, case, exists, func, select, update

from crumble.storage.tables.appeals import appeals
from crumble.storage.tables.base import upsert
from crumble.storage.tables.play import boards, games, tallies
from crumble.storage.tables.refunds import forgiven
from crumble.storage.tallies import Kind


class Dispute(NamedTuple):
    """A decoy on one day's board."""

    day: date
    theme: str
    word: str
    charged: int
    players: int
    appeals: int = 0
    waiting: int = 0
    """The appeals made since an editor last kept it as a decoy."""


def add(connection: Connection, game_id: int, word: str, now: datetime) -> None:
    """Once for each word: a second appeal changes nothing."""
    row = {"game_id": game_id, "word": word, "made_at": now, "answered": False}
    connection.execute(upsert(connection.dialect.name, appeals).on_conflict_do_nothing(), row)


def words_of(connection: Connection, game_id: int) -> list[str]:
    return sorted(connection.scalars(select(appeals.c.word).where(appeals.c.game_id == game_id)))


def made_by(connection: Connection, player_id: int) -> list[dict[str, object]]:
    query = (
        select(boards.c.day.label("date"), appeals.c.word, appeals.c.made_at)
        .select_from(appeals.join(games).join(boards))
        .where(games.c.player_id == player_id)
        .order_by(boards.c.day, appeals.c.word)
    )
    return [row._asdict() for row in connection.execute(query)]


def mark_answered(connection: Connection, board_id: str, word: str) -> None:
    on_board = exists().where(games.c.id == appeals.c.game_id, games.c.board_id == board_id)
    connection.execute(update(appeals).where(appeals.c.word == word, on_board).values(answered=True))


_players = tallies.alias()
_DECOYS = (
    select(boards.c.day, boards.c.theme, tallies.c.key, tallies.c.total, _players.c.total)
    .select_from(
        tallies.join(boards).join(
            _players, and_(_players.c.board_id == boards.c.id, _players.c.kind == Kind.PLAYERS.value)
        )
    )
    .where(
        tallies.c.kind == Kind.DECOY.value,
        tallies.c.total > 0,
        ~exists().where(forgiven.c.board_id == boards.c.id, forgiven.c.word == tallies.c.key),
    )
)


def appealed(connection: Connection) -> list[Dispute]:
    """Every decoy under appeal, the most appealed first."""
    counts = (
        select(
            games.c.board_id,
            appeals.c.word,
            func.count().label("made"),
            func.count(case((~appeals.c.answered, 1))).label("waiting"),
        )
        .select_from(appeals.join(games))
        .group_by(games.c.board_id, appeals.c.word)
        .subquery()
    )
    query = (
        _DECOYS.join(counts, and_(counts.c.board_id == boards.c.id, counts.c.word == tallies.c.key))
        .add_columns(counts.c.made, counts.c.waiting)
        .order_by(counts.c.made.desc(), boards.c.day.desc(), tallies.c.key)
    )
    return [Dispute(*row) for row in connection.execute(query)]


def count_waiting(connection: Connection) -> int:
    """How many decoys have an appeal that nobody has answered."""
    upheld = exists().where(forgiven.c.board_id == games.c.board_id, forgiven.c.word == appeals.c.word)
    waiting = select(games.c.board_id, appeals.c.word).select_from(appeals.join(games))
    distinct = waiting.where(~appeals.c.answered, ~upheld).distinct().subquery()
    return connection.scalar(select(func.count()).select_from(distinct)) or 0


def most_traced(connection: Connection, count: int) -> list[Dispute]:
    query = _DECOYS.order_by(tallies.c.total.desc(), boards.c.day.desc(), tallies.c.key).limit(count)
    return [Dispute(*row) for row in connection.execute(query)]
