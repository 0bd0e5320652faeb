"""Players, and the devices that are theirs. A device is known by the hash of its cookie.

A browser that was given stray tokens has a row for each. They are counted and removed together.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from crumble.storage.prepared import Prepared
from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import devices, https_start, players

PLAYER_OF_DEVICE = select(devices.c.player_id).where(devices.c.token_hash == bindparam("device"))
_PLAYER_OF = Prepared(PLAYER_OF_DEVICE)
_ADD_PLAYER = Prepared(insert(players).returning(players.c.id), "created_at")
_CLAIM_DEVICE = Prepared(
    lambda dialect: (
        upsert(dialect, devices)
        .values(before_https=~exists().select_from(https_start))
        .on_conflict_do_nothing()
        .returning(devices.c.player_id)
    ),
    "token_hash",
    "player_id",
)
_BROWSER = func.coalesce(devices.c.same_as, devices.c.token_hash)


def player_of(connection: Connection, device: str) -> int | None:
    rows = _PLAYER_OF(connection, device=device)
    return rows[0][0] if rows else None


def player_to_read(connection: Connection, device: str) -> int:
    """The device's player; or, if it has none, an id that matches no row.

    None would not do, because comparing with NULL makes the database scan the whole table.
    """
    return player_of(connection, device) or 0


def add_like(connection: Connection, player: int) -> int:
    """A new player with no device, as old as another."""
    copy = select(players.c.created_at).where(players.c.id == player)
    adding = insert(players).from_select(["created_at"], copy).returning(players.c.id)
    return int(connection.execute(adding).scalar_one())


def ensure_player(connection: Connection, device: str, now: datetime) -> int:
    """The device's player, made now if this is the first thing it stores."""
    if known := player_of(connection, device):
        return known
    new = int(_ADD_PLAYER(connection, created_at=now)[0][0])
    if _CLAIM_DEVICE(connection, token_hash=device, player_id=new):
        return new
    connection.execute(delete(players).where(players.c.id == new))  # another request got there first
    return ensure_player(connection, device, now)


def hold_player(connection: Connection, device: str, now: datetime) -> int:
    """The device's player, who cannot be merged or erased by anyone else until this transaction ends."""
    return hold_players(connection, [device], now)[0]


def hold_players(connection: Connection, some: Sequence[str], now: datetime) -> list[int]:
    """As `hold_player`, for several devices."""
    while True:
        # In one order always, so that two transactions that make the same rows cannot deadlock.
        found = {each: ensure_player(connection, each, now) for each in sorted(some)}
        if lock(connection, *found.values()) and all(player_of(connection, d) == found[d] for d in found):
            return [found[each] for each in some]


def lock(connection: Connection, *ids: int) -> bool:
    """Hold some players, always in one order, so that no two deadlock. False if one of them has gone."""
    query = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id).with_for_update()
    return set(connection.scalars(query)) == set(ids)


def count_devices(connection: Connection, player: int) -> int:
    query = select(func.count(_BROWSER.distinct())).where(devices.c.player_id == player)
    return connection.execute(query).scalar_one()


def created_at(connection: Connection, player: int) -> datetime | None:
    made: datetime | None = connection.scalar(select(players.c.created_at).where(players.c.id == player))
    return made


def move_devices(connection: Connection, source: int, target: int) -> None:
    connection.execute(update(devices).where(devices.c.player_id == source).values(player_id=target))


def count_as_one(connection: Connection, device: str, stray: str) -> None:
    """Record that two of a player's tokens are in the same browser."""
    browser = connection.scalar(select(_BROWSER).where(devices.c.token_hash == device))
    connection.execute(update(devices).where(in_browser_of(stray)).values(same_as=browser))


def remove_device(connection: Connection, device: str) -> None:
    connection.execute(delete(devices).where(in_browser_of(device)))


def remove_other_devices(connection: Connection, player: int, device: str) -> None:
    connection.execute(delete(devices).where(devices.c.player_id == player, ~in_browser_of(device)))


def in_browser_of(device: str) -> ColumnElement[bool]:
    """A condition on the `devices` table, which holds for this token and the others of its browser."""

    def its(column: ColumnElement[Any]) -> ColumnElement[Any]:
        return select(column).where(devices.c.token_hash == device).correlate(None).scalar_subquery()

    # The test of the player is there for its index.
    return and_(devices.c.player_id == its(devices.c.player_id), its(_BROWSER) == _BROWSER)


def remove(connection: Connection, player: int) -> None:
    """Delete a player, with their devices, codes and set-aside games. Their games must have gone first."""
    connection.execute(delete(players).where(players.c.id == player))
