"""Tables of Loose Ends. Every change first claims the table's next revision, which settles any race."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from crumble.loose_ends.rules import notation
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.game import Move, replay
from crumble.loose_ends.rules.table import Owner, Rematch, Seat, Seats, Table
from crumble.loose_ends.rules.tiles import Deal
from crumble.loose_ends.schema import moves, seats, tables

_REVISION = select(tables.c.revision).where(tables.c.id == bindparam("id"))
_TABLE = select(tables).where(tables.c.id == bindparam("id"))
_SEATS = select(seats).where(seats.c.table_id == bindparam("id")).order_by(seats.c.seat)
_MOVES = select(moves).where(moves.c.table_id == bindparam("id")).order_by(moves.c.turn)
_REMATCH_SEATS = select(seats).join(tables).where(tables.c.rematch_of == bindparam("id"), ~tables.c.finished)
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


def load(connection: Connection, table_id: str, now: datetime | None = None) -> Table | None:
    """Given the time, the table knows how long it has waited."""
    # The revision is read before the moves and seats. If the table changes in between, we hold an old
    # revision, and any change that we base on it is refused and tried again.
    key = {"id": table_id}
    row = connection.execute(_TABLE, key).first()
    played = connection.execute(_MOVES, key).all()
    seated = connection.execute(_SEATS, key).all()
    if row is None or not seated:
        return None
    return Table(
        row.id,
        row.revision,
        row.explain_yourself,
        seats=tuple(
            Seat(seat.player_id, seat.name, seat.strength and Strength(seat.strength), seat.arrival)
            for seat in seated
        ),
        game=replay(notation.read_deal(row.deal), [notation.read_move(each.move) for each in played]),
        owners=tuple(Owner(seat.owner) for seat in seated),
        stand_in_turns=frozenset(each.turn for each in played if each.by_stand_in),
        seconds_waited=(now - row.moved_at).total_seconds() if now else 0,
        rematch_of=row.rematch_of,
        rematches=_rematches(connection, table_id),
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
            rematch_of=table.rematch_of,
        )
    )
    rows = [
        {"table_id": table.id, "seat": number, **_row(table, number)} for number in range(len(table.seats))
    ]
    connection.execute(insert(seats), rows)


def claim_rematch(connection: Connection, table: Table) -> None:
    """Do this before adding a table's rematch. If two people ask at once, the second is overtaken."""
    _claim(connection, table)


def add_move(connection: Connection, table: Table, move: Move, now: datetime) -> Table:
    changed, turn = table.after(move), table.game.turn
    _claim(connection, table, moved_at=now, finished=changed.game.finished)
    row = {"move": notation.write_move(move), "by_stand_in": turn in changed.stand_in_turns}
    connection.execute(insert(moves), {"table_id": table.id, "turn": turn, **row})
    return changed


def reseat(connection: Connection, table: Table, seated: Seats, now: datetime | None = None) -> Table:
    """A table that nobody is left at is deleted. Given the time, the change counts as use of the table."""
    changed = table.reseated(seated)
    _claim(connection, table, moved_at=now or tables.c.moved_at)
    if all(seat.player is None for seat in seated):
        connection.execute(delete(tables).where(tables.c.id == table.id))
    for number, seat in enumerate(seated):
        if seat != table.seats[number]:
            which = (seats.c.table_id == table.id, seats.c.seat == number)
            connection.execute(update(seats).where(*which).values(_row(changed, number)))
    return changed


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


def _rematches(connection: Connection, table_id: str) -> tuple[Rematch, ...]:
    rows = connection.execute(_REMATCH_SEATS, {"id": table_id}).all()

    def rematch(rematch_id: str) -> Rematch:
        seated = [row for row in rows if row.table_id == rematch_id]
        players = frozenset(seat.player_id for seat in seated if seat.player_id is not None)
        return Rematch(rematch_id, players, has_room=any(seat.owner == Owner.INVITED for seat in seated))

    return tuple(map(rematch, sorted({row.table_id for row in rows})))


def _row(table: Table, number: int) -> dict[str, object]:
    seat = table.seats[number]
    return {
        "player_id": seat.player,
        "name": seat.name,
        "strength": seat.strength and seat.strength.value,
        "arrival": seat.arrival,
        "owner": table.owners[number].value,
    }
