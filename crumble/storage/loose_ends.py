"""Tables of Loose Ends. Every change first claims the table's next revision, which settles any race."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from crumble.loose_ends import notation
from crumble.loose_ends.computer import Strength
from crumble.loose_ends.game import Move, replay
from crumble.loose_ends.table import Seat, Seats, Table
from crumble.loose_ends.tiles import Deal
from crumble.storage.tables.loose_ends import moves, seats, tables

_REVISION = select(tables.c.revision).where(tables.c.id == bindparam("id"))
_TABLE = select(tables).where(tables.c.id == bindparam("id"))
_SEATS = select(seats).where(seats.c.table_id == bindparam("id")).order_by(seats.c.seat)
_MOVES = select(moves.c.move).where(moves.c.table_id == bindparam("id")).order_by(moves.c.turn)
_THEIRS = tables.c.id.in_(select(seats.c.table_id).where(seats.c.player_id == bindparam("player")))


class Overtaken(Exception):
    """The table has changed, or gone, since it was read."""


class Listed(NamedTuple):
    table: Table
    begun_at: datetime
    moved_at: datetime


def revision(connection: Connection, table_id: str) -> int | None:
    found: int | None = connection.scalar(_REVISION, {"id": table_id})
    return found


def load(connection: Connection, table_id: str) -> Table | None:
    # The revision is read before the moves and seats. If the table changes in between, we hold an old
    # revision, and any change that we base on it is refused and tried again.
    key = {"id": table_id}
    row = connection.execute(_TABLE, key).first()
    played = [notation.read_move(text) for text in connection.scalars(_MOVES, key)]
    seated = tuple(
        Seat(seat.player_id, seat.name, seat.strength and Strength(seat.strength), seat.arrival)
        for seat in connection.execute(_SEATS, key)
    )
    if row is None or not seated:
        return None
    return Table(
        row.id, row.revision, row.explain_yourself, seated, replay(notation.read_deal(row.deal), played)
    )


def of_player(connection: Connection, player: int, finished: bool, limit: int | None = None) -> list[Listed]:
    """The most recently played first."""
    query = select(tables.c.id, tables.c.begun_at, tables.c.moved_at).where(_THEIRS)
    query = query.where(tables.c.finished == finished).order_by(tables.c.moved_at.desc(), tables.c.id)
    rows = connection.execute(query.limit(limit), {"player": player}).all()
    return [Listed(table, row.begun_at, row.moved_at) for row in rows if (table := load(connection, row.id))]


def count_open(connection: Connection, player: int) -> int:
    query = select(func.count()).select_from(tables).where(_THEIRS, ~tables.c.finished)
    return connection.execute(query, {"player": player}).scalar_one()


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
        )
    )
    rows = [{"table_id": table.id, "seat": number, **_row(seat)} for number, seat in enumerate(table.seats)]
    connection.execute(insert(seats), rows)


def add_move(connection: Connection, table: Table, move: Move, now: datetime) -> Table:
    game = table.game.after(move)
    _claim(connection, table, moved_at=now, finished=game.finished)
    row = {"table_id": table.id, "turn": table.game.turn, "move": notation.write_move(move)}
    connection.execute(insert(moves), row)
    return Table(table.id, table.revision + 1, table.explain_yourself, table.seats, game)


def reseat(connection: Connection, table: Table, seated: Seats, now: datetime | None = None) -> Table:
    """A table that nobody is left at is deleted. Given the time, the change counts as use of the table."""
    _claim(connection, table, moved_at=now or tables.c.moved_at)
    if all(seat.player is None for seat in seated):
        connection.execute(delete(tables).where(tables.c.id == table.id))
    for number, (before, seat) in enumerate(zip(table.seats, seated, strict=True)):
        if seat != before:
            which = (seats.c.table_id == table.id, seats.c.seat == number)
            connection.execute(update(seats).where(*which).values(_row(seat)))
    return Table(table.id, table.revision + 1, table.explain_yourself, seated, table.game)


def unseat(connection: Connection, player: int) -> None:
    """Take a player from every table, as if they had left each."""
    for table_id in _hold_tables(connection, player):
        if table := load(connection, table_id):
            reseat(connection, table, table.left_by(player))


def transfer(connection: Connection, old_player: int, new_player: int) -> None:
    """Where both sat at one table, the one player now has both seats, as on a shared device."""
    held = _hold_tables(connection, old_player)
    connection.execute(update(tables).where(tables.c.id.in_(held)).values(revision=tables.c.revision + 1))
    connection.execute(update(seats).where(seats.c.player_id == old_player).values(player_id=new_player))


def _hold_tables(connection: Connection, player: int) -> list[str]:
    query = select(tables.c.id).where(_THEIRS).order_by(tables.c.id).with_for_update()
    return list(connection.scalars(query, {"player": player}))


def _claim(connection: Connection, table: Table, **changes: object) -> None:
    unchanged = update(tables).where(tables.c.id == table.id, tables.c.revision == table.revision)
    if not connection.execute(unchanged.values(revision=table.revision + 1, **changes)).rowcount:
        raise Overtaken


def _row(seat: Seat) -> dict[str, object]:
    strength = seat.strength and seat.strength.value
    return {"player_id": seat.player, "name": seat.name, "strength": strength, "arrival": seat.arrival}
