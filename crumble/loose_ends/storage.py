"""Tables of Loose Ends. Every change first claims the table's next revision, which settles any race."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, func, insert, or_, select, update

from crumble.loose_ends.rules import notation, seat_changes
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.game import Move, replay
from crumble.loose_ends.rules.seats import Seat, Seats, SeatState, as_rematch
from crumble.loose_ends.rules.table import Rematch, Table
from crumble.loose_ends.rules.tiles import Deal
from crumble.loose_ends.schema import moves, seats, tables

_REVISION = select(tables.c.revision).where(tables.c.id == bindparam("id"))
_TABLE = select(tables).where(tables.c.id == bindparam("id"))
_SEATS = select(seats).where(seats.c.table_id == bindparam("id")).order_by(seats.c.seat)
_MOVES = select(moves).where(moves.c.table_id == bindparam("id")).order_by(moves.c.turn)
_REMATCH_SEATS = (
    select(seats)
    .join(tables)
    .where(tables.c.rematch_of == bindparam("id"), ~tables.c.finished)
    .order_by(seats.c.seat)
)


class Overtaken(Exception):
    """The table has changed, or gone, since it was read."""


class Listed(NamedTuple):
    table: Table
    begun_at: datetime
    moved_at: datetime


def revision(connection: Connection, table_id: str) -> int | None:
    found: int | None = connection.scalar(_REVISION, {"id": table_id})
    return found


def load(connection: Connection, table_id: str, now: datetime | None = None) -> Table | None:
    """The table, if there is one. Given the time, it knows how long it has waited."""
    # The revision is read before the moves and seats. If the table changes in between, we hold an old
    # revision, and any change that we base on it is refused and tried again.
    key = {"id": table_id}
    row = connection.execute(_TABLE, key).first()
    played = connection.execute(_MOVES, key).all()
    seated = _seats(connection.execute(_SEATS, key).all())
    if row is None or not seated:
        return None
    if row.rematch_of and not row.finished:
        seated = as_rematch(seated, _seats(connection.execute(_SEATS, {"id": row.rematch_of}).all()))
    return Table(
        row.id,
        row.revision,
        row.explain_yourself,
        seats=seated,
        game=replay(notation.read_deal(row.deal), [notation.read_move(each.move) for each in played]),
        stand_in_turns=frozenset(each.turn for each in played if each.by_stand_in),
        seconds_waited=(now - row.moved_at).total_seconds() if now else 0,
        rematch_of=row.rematch_of,
        rematches=_rematches(connection, table_id, seated),
    )


def of_player(connection: Connection, player: int, finished: bool, limit: int | None = None) -> list[Listed]:
    """The tables at which a player sits, the most recently played first."""
    query = select(tables.c.id, tables.c.begun_at, tables.c.moved_at).where(_theirs(player))
    query = query.where(tables.c.finished == finished).order_by(tables.c.moved_at.desc(), tables.c.id)
    rows = connection.execute(query.limit(limit)).all()
    return [Listed(table, row.begun_at, row.moved_at) for row in rows if (table := load(connection, row.id))]


def count_open(connection: Connection, player: int) -> int:
    query = select(func.count()).select_from(tables).where(_theirs(player), ~tables.c.finished)
    return connection.execute(query).scalar_one()


def add(connection: Connection, table: Table, deal: Deal, now: datetime) -> None:
    connection.execute(
        insert(tables).values(
            id=table.id,
            revision=table.revision,
            deal=notation.write_deal(deal),
            explain_yourself=table.explain_yourself,
            begun_at=now,
            moved_at=now,
            finished=False,
            rematch_of=table.rematch_of,
        )
    )
    rows = [{"table_id": table.id, "seat": number, **_row(seat)} for number, seat in enumerate(table.seats)]
    connection.execute(insert(seats), rows)


def claim_rematch(connection: Connection, table: Table) -> None:
    """Claim the right to add a table's rematch. If two people ask at once, the second is overtaken."""
    _claim(connection, table)


def add_move(connection: Connection, table: Table, move: Move, now: datetime) -> Table:
    changed, turn = table.after(move), table.game.turn
    _claim(connection, table, moved_at=now, finished=changed.game.finished)
    row = {"move": notation.write_move(move), "by_stand_in": turn in changed.stand_in_turns}
    connection.execute(insert(moves), {"table_id": table.id, "turn": turn, **row})
    return changed


def reseat(connection: Connection, table: Table, seated: Seats, now: datetime | None = None) -> Table:
    """Store new seats, or delete a table that nobody is left at. Given the time, it counts as use."""
    related = _hold_with_related(connection, tables.c.id == table.id)
    _claim(connection, table, moved_at=now or tables.c.moved_at)
    _revise(connection, [each for each in related if each != table.id])
    if all(seat.player is None for seat in seated):
        connection.execute(delete(tables).where(tables.c.id == table.id))
    for number, seat in enumerate(seated):
        if seat != table.seats[number]:
            which = (seats.c.table_id == table.id, seats.c.seat == number)
            connection.execute(update(seats).where(*which).values(_row(seat)))
    return table.reseated(seated)


def unseat(connection: Connection, player: int) -> None:
    """Take a player from every table, as if they had left each, and forget which seats they left."""
    for table_id in _hold_with_related(connection, _theirs(player)):
        if (table := load(connection, table_id)) and table.has(player):
            reseat(connection, table, seat_changes.leave(table, player, None))
    connection.execute(update(seats).where(seats.c.player_id == player).values(player_id=None))


def transfer(connection: Connection, old_player: int, new_player: int) -> None:
    """Give one player's seats to another. If both sat at a table, it is as if round one device."""
    _revise(connection, _hold_with_related(connection, _theirs(old_player)))
    connection.execute(update(seats).where(seats.c.player_id == old_player).values(player_id=new_player))


def _theirs(player: int) -> ColumnElement[bool]:
    taken = select(seats.c.table_id).where(
        seats.c.player_id == player, seats.c.owner == SeatState.TAKEN.value
    )
    return tables.c.id.in_(taken)


def _hold_with_related(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    """Lock some tables, their rematches and the tables that they are rematches of, always in one order.

    Each of those shows something of the other's seats, so a change to one revises both.
    """
    found = connection.execute(select(tables.c.id, tables.c.rematch_of).where(which)).all()
    ids, earlier = [row.id for row in found], [row.rematch_of for row in found if row.rematch_of]
    related = or_(tables.c.id.in_(ids + earlier), tables.c.rematch_of.in_(ids))
    return list(
        connection.scalars(select(tables.c.id).where(related).order_by(tables.c.id).with_for_update())
    )


def _revise(connection: Connection, ids: list[str]) -> None:
    connection.execute(update(tables).where(tables.c.id.in_(ids)).values(revision=tables.c.revision + 1))


def _claim(connection: Connection, table: Table, **changes: object) -> None:
    unchanged = update(tables).where(tables.c.id == table.id, tables.c.revision == table.revision)
    if not connection.execute(unchanged.values(revision=table.revision + 1, **changes)).rowcount:
        raise Overtaken


def _rematches(connection: Connection, table_id: str, seated: Seats) -> tuple[Rematch, ...]:
    rows = connection.execute(_REMATCH_SEATS, {"id": table_id}).all()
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
