"""Matches of Loose Ends. Every change first claims the match's next revision, which settles any race."""

from collections.abc import Sequence
from datetime import datetime
from functools import reduce
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, func, insert, or_, select, update

from crumble.loose_ends.rules import notation, seat_changes
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.game import Game, Move, replay
from crumble.loose_ends.rules.match import Match, Rematch
from crumble.loose_ends.rules.seats import Seat, Seats, SeatState, as_rematch
from crumble.loose_ends.rules.tiles import Deal
from crumble.loose_ends.schema import matches, moves, seats

_REVISION = select(matches.c.revision).where(matches.c.id == bindparam("id"))
_MATCH = select(matches).where(matches.c.id == bindparam("id"))
_SEATS = select(seats).where(seats.c.table_id == bindparam("id")).order_by(seats.c.seat)
_MOVES = select(moves).where(moves.c.table_id == bindparam("id")).order_by(moves.c.turn)
_REMATCH_SEATS = (
    select(seats)
    .join(matches)
    .where(matches.c.rematch_of == bindparam("id"), ~matches.c.finished)
    .order_by(seats.c.seat)
)
_CLAIM = update(matches).where(matches.c.id == bindparam("match"), matches.c.revision == bindparam("seen"))
_ADD_MOVE = insert(moves)

GAMES_KEPT = 64
_replayed: LRUCache[str, tuple[list[str], Game]] = LRUCache(GAMES_KEPT)
_replayed_lock = Lock()


class Overtaken(Exception):
    """The match has changed, or gone, since it was read."""


class Listed(NamedTuple):
    match: Match
    begun_at: datetime
    moved_at: datetime


def revision(connection: Connection, match_id: str) -> int | None:
    found: int | None = connection.scalar(_REVISION, {"id": match_id})
    return found


def load(connection: Connection, match_id: str, now: datetime | None = None) -> Match | None:
    """The match, if there is one. Given the time, it knows how long it has waited."""
    # The revision is read before the moves and seats. If the match changes in between, we hold an old
    # revision, and any change that we base on it is refused and tried again.
    key = {"id": match_id}
    row = connection.execute(_MATCH, key).first()
    played = connection.execute(_MOVES, key).all()
    seated = _seats(connection.execute(_SEATS, key).all())
    if row is None or not seated:
        return None
    if row.rematch_of and not row.finished:
        seated = as_rematch(seated, _seats(connection.execute(_SEATS, {"id": row.rematch_of}).all()))
    return Match(
        row.id,
        row.revision,
        row.explain_yourself,
        seats=seated,
        game=_game(row.deal, [each.move for each in played]),
        stand_in_turns=frozenset(each.turn for each in played if each.by_stand_in),
        seconds_waited=(now - row.moved_at).total_seconds() if now else 0,
        rematch_of=row.rematch_of,
        rematches=_rematches(connection, match_id, seated),
    )


def of_player(connection: Connection, player: int, finished: bool, limit: int | None = None) -> list[Listed]:
    """The matches in which a player sits, the most recently played first."""
    query = select(matches.c.id, matches.c.begun_at, matches.c.moved_at).where(_theirs(player))
    query = query.where(matches.c.finished == finished).order_by(matches.c.moved_at.desc(), matches.c.id)
    rows = connection.execute(query.limit(limit)).all()
    return [Listed(match, row.begun_at, row.moved_at) for row in rows if (match := load(connection, row.id))]


def count_open(connection: Connection, player: int) -> int:
    query = select(func.count()).select_from(matches).where(_theirs(player), ~matches.c.finished)
    return connection.execute(query).scalar_one()


def add(connection: Connection, match: Match, deal: Deal, now: datetime) -> None:
    connection.execute(
        insert(matches).values(
            id=match.id,
            revision=match.revision,
            deal=notation.write_deal(deal),
            explain_yourself=match.explain_yourself,
            begun_at=now,
            moved_at=now,
            finished=False,
            rematch_of=match.rematch_of,
        )
    )
    rows = [{"table_id": match.id, "seat": number, **_row(seat)} for number, seat in enumerate(match.seats)]
    connection.execute(insert(seats), rows)


def claim_rematch(connection: Connection, match: Match) -> None:
    """Claim the right to add a match's rematch. If two people ask at once, the second is overtaken."""
    _claim(connection, match)


def add_move(connection: Connection, match: Match, move: Move, now: datetime) -> Match:
    changed, turn = match.after(move), match.game.turn
    _claim(connection, match, moved_at=now, finished=changed.game.finished)
    row = {"move": notation.write_move(move), "by_stand_in": turn in changed.stand_in_turns}
    connection.execute(_ADD_MOVE, {"table_id": match.id, "turn": turn, **row})
    return changed


def reseat(connection: Connection, match: Match, seated: Seats, now: datetime | None = None) -> Match:
    """Store new seats, or delete a match that nobody is left in. Given the time, it counts as use."""
    related = _hold_with_related(connection, matches.c.id == match.id)
    _claim(connection, match, **({"moved_at": now} if now else {}))
    _revise(connection, [each for each in related if each != match.id])
    if all(seat.player is None for seat in seated):
        connection.execute(delete(matches).where(matches.c.id == match.id))
    for number, seat in enumerate(seated):
        if seat != match.seats[number]:
            which = (seats.c.table_id == match.id, seats.c.seat == number)
            connection.execute(update(seats).where(*which).values(_row(seat)))
    return match.reseated(seated)


def unseat(connection: Connection, player: int) -> None:
    """Take a player from every match, as if they had left each, and forget which seats they left."""
    for match_id in _hold_with_related(connection, _theirs(player)):
        if (match := load(connection, match_id)) and match.has(player):
            reseat(connection, match, seat_changes.leave(match, player, None))
    connection.execute(update(seats).where(seats.c.player_id == player).values(player_id=None))


def transfer(connection: Connection, old_player: int, new_player: int) -> None:
    """Give one player's seats to another. If both sat in a match, it is as if round one device."""
    _revise(connection, _hold_with_related(connection, _theirs(old_player)))
    connection.execute(update(seats).where(seats.c.player_id == old_player).values(player_id=new_player))


def _game(deal: str, played: list[str]) -> Game:
    """Replay a match. That is most of a load's cost, so it carries on from the deal's last load if it can."""
    with _replayed_lock:
        known, game = _replayed.get(deal, ([], None))
    if game is None or played[: len(known)] != known:
        known, game = [], replay(notation.read_deal(deal))
    game = reduce(Game.after, map(notation.read_move, played[len(known) :]), game)
    with _replayed_lock:
        _replayed[deal] = played, game
    return game


def _theirs(player: int) -> ColumnElement[bool]:
    taken = select(seats.c.table_id).where(
        seats.c.player_id == player, seats.c.owner == SeatState.TAKEN.value
    )
    return matches.c.id.in_(taken)


def _hold_with_related(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    """Lock some matches, their rematches and the matches that they are rematches of, always in one order.

    Each of those shows something of the other's seats, so a change to one revises both.
    """
    found = connection.execute(select(matches.c.id, matches.c.rematch_of).where(which)).all()
    ids, earlier = [row.id for row in found], [row.rematch_of for row in found if row.rematch_of]
    related = or_(matches.c.id.in_(ids + earlier), matches.c.rematch_of.in_(ids))
    return list(
        connection.scalars(select(matches.c.id).where(related).order_by(matches.c.id).with_for_update())
    )


def _revise(connection: Connection, ids: list[str]) -> None:
    connection.execute(update(matches).where(matches.c.id.in_(ids)).values(revision=matches.c.revision + 1))


def _claim(connection: Connection, match: Match, **changes: Any) -> None:
    claim = {"match": match.id, "seen": match.revision, "revision": match.revision + 1}
    if not connection.execute(_CLAIM, claim | changes).rowcount:
        raise Overtaken


def _rematches(connection: Connection, match_id: str, seated: Seats) -> tuple[Rematch, ...]:
    rows = connection.execute(_REMATCH_SEATS, {"id": match_id}).all()
    return tuple(
        Rematch(each, as_rematch(_seats([row for row in rows if row.table_id == each]), seated))
        for each in sorted({row.table_id for row in rows})
    )


def _seats(rows: Sequence[Row[Any]]) -> Seats:
    def seat(row: Row[Any]) -> Seat:
        state, strength = SeatState(row.owner), row.strength and Strength(row.strength)
        if state is SeatState.TAKEN and row.player_id is not None:
            return Seat(state, row.player_id, row.name, strength, row.arrival)
        # A seat that was left may be stored as a person's, with no player.
        state = SeatState.LEFT if state is SeatState.TAKEN else state
        return Seat(state, strength=strength, absentee=row.player_id)

    return tuple(map(seat, rows))


def _row(seat: Seat) -> dict[str, object]:
    """A seat as it is stored, without what `as_rematch` works out."""
    return {
        "player_id": seat.absentee if seat.state is SeatState.LEFT else seat.player,
        "name": seat.name if seat.state is SeatState.TAKEN else "",
        "strength": seat.strength and seat.strength.value,
        "arrival": seat.arrival,
        "owner": (SeatState.INVITED if seat.state is SeatState.KEPT else seat.state).value,
    }
