"""Players' claims that a decoy fits the theme, and the decoys that catch most of them."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, case, exists, func, literal, select, update

from crumble.owners import Owner
from crumble.storage.boards import FORMER_CODE, ITS_DAY, exported_as
from crumble.storage.players import PLAYER_OF_DEVICE
from crumble.storage.schema.appeals import appeals
from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import boards, games, tallies
from crumble.storage.schema.refunds import forgiven
from crumble.storage.schema.shared_links import shared_links
from crumble.storage.tallies import Kind


class Dispute(NamedTuple):
    """A decoy on one board, with how many players it has caught and how many have appealed."""

    day: date | None
    """None on a board shared by link."""
    code: str | None
    """Only for a board that is not on the calendar."""
    link_id: int | None
    link_title: str | None
    theme: str
    note: str
    word: str
    charged: int
    players: int
    appeals: int
    waiting: int
    """The appeals made since an editor last kept it as a decoy."""


class TurnedDown(NamedTuple):
    """An appeal for a word that the editor kept as a decoy."""

    game_id: int
    day: date | None
    """None on a board shared by link."""
    word: str
    reason: str
    told: bool
    code: str | None
    """Only for a board that has left the calendar."""


def add(connection: Connection, game_id: int, word: str, now: datetime) -> None:
    """Store an appeal. A second for the same word changes nothing."""
    row = {"game_id": game_id, "word": word, "made_at": now, "answered": False}
    connection.execute(upsert(connection.dialect.name, appeals).on_conflict_do_nothing(), row)


def words_of(connection: Connection, game_id: int) -> list[str]:
    return sorted(connection.scalars(select(appeals.c.word).where(appeals.c.game_id == game_id)))


def made_by(connection: Connection, player_id: int) -> list[dict[str, object]]:
    query = (
        select(ITS_DAY.label("day"), boards.c.theme, appeals.c.word, appeals.c.made_at)
        .select_from(appeals.join(games).join(boards))
        .where(games.c.player_id == player_id)
        .order_by(ITS_DAY, appeals.c.word)
    )
    return [
        {**exported_as(row), "word": row.word, "made_at": row.made_at} for row in connection.execute(query)
    ]


def mark_answered(connection: Connection, board_id: str, word: str, reason: str) -> None:
    """Turn down the appeals that are waiting. Those answered before keep the reason that they were given."""
    on_board = exists().where(games.c.id == appeals.c.game_id, games.c.board_id == board_id)
    waiting = update(appeals).where(appeals.c.word == word, ~appeals.c.answered, on_board)
    connection.execute(waiting.values(answered=True, reason=reason))


_UPHELD = exists().where(forgiven.c.board_id == games.c.board_id, forgiven.c.word == appeals.c.word)
_TURNED_DOWN = (
    select(games.c.id, ITS_DAY, appeals.c.word, appeals.c.reason, appeals.c.told, FORMER_CODE)
    .select_from(appeals.join(games).join(boards))
    .where(games.c.player_id == PLAYER_OF_DEVICE.scalar_subquery(), appeals.c.answered, ~_UPHELD)
    .order_by(ITS_DAY, appeals.c.word)
)


def turned_down(connection: Connection, device: str) -> list[TurnedDown]:
    return [TurnedDown(*row) for row in connection.execute(_TURNED_DOWN, {"device": device})]


def mark_told(connection: Connection, told: Iterable[TurnedDown]) -> None:
    for each in told:
        which = and_(appeals.c.game_id == each.game_id, appeals.c.word == each.word)
        connection.execute(update(appeals).where(which).values(told=True))


def _tally(kind: Kind, key: ColumnElement[str] | str = "") -> ColumnElement[int]:
    """One of the running totals of the board in the enclosing query."""
    total = select(tallies.c.total).where(
        tallies.c.board_id == boards.c.id, tallies.c.kind == kind.value, tallies.c.key == key
    )
    return func.coalesce(total.correlate_except(tallies).scalar_subquery(), 0)


_CODE = case((boards.c.day.is_(None), boards.c.code))
_WHERE = (ITS_DAY, _CODE, boards.c.link_id, shared_links.c.title, boards.c.theme, boards.c.note)
_LATEST_FIRST = (ITS_DAY.desc().nulls_last(), boards.c.link_id.desc(), boards.c.place)
# A board on the calendar has no link, so its owner is null here, like that of the admins' own links.
_APPEALS_WITH_OWNERS = appeals.join(games).join(boards).outerjoin(shared_links)


def appealed(connection: Connection, owner: Owner) -> list[Dispute]:
    """Every decoy under appeal, the most appealed first. Its only charge may be in a game since set aside."""
    word, made, waiting = appeals.c.word, func.count(), func.count(case((~appeals.c.answered, 1)))
    charged, players = _tally(Kind.DECOY, word), _tally(Kind.PLAYERS)
    query = (
        select(*_WHERE, word, charged, players, made, waiting)
        .select_from(_APPEALS_WITH_OWNERS)
        .where(~_UPHELD, shared_links.c.owner == owner.maker_key)
        .group_by(boards.c.id, shared_links.c.id, word)
        .order_by(made.desc(), *_LATEST_FIRST, word)
    )
    return [Dispute._make(row) for row in connection.execute(query)]


def count_waiting(connection: Connection, owner: Owner) -> int:
    """How many decoys have an appeal that nobody has answered."""
    waiting = select(games.c.board_id, appeals.c.word).select_from(_APPEALS_WITH_OWNERS)
    distinct = waiting.where(
        ~appeals.c.answered, ~_UPHELD, shared_links.c.owner == owner.maker_key
    ).distinct()
    return connection.scalar(select(func.count()).select_from(distinct.subquery())) or 0


def most_traced(connection: Connection, count: int, owner: Owner) -> list[Dispute]:
    """The decoys that have caught most players. Their appeals are not counted."""
    traced = tallies.alias()
    is_forgiven = exists().where(forgiven.c.board_id == boards.c.id, forgiven.c.word == traced.c.key)
    query = (
        select(*_WHERE, traced.c.key, traced.c.total, _tally(Kind.PLAYERS), literal(0), literal(0))
        .select_from(traced.join(boards).outerjoin(shared_links))
        .where(traced.c.kind == Kind.DECOY.value, traced.c.total > 0, ~is_forgiven)
        .where(shared_links.c.owner == owner.maker_key)
        .order_by(traced.c.total.desc(), *_LATEST_FIRST, traced.c.key)
    )
    return [Dispute._make(row) for row in connection.execute(query.limit(count))]
