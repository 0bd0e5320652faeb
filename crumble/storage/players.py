"""Players, and the devices that are theirs. A device is known by the hash of its cookie."""

from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, insert, select

from crumble.storage.tables.base import upsert
from crumble.storage.tables.play import devices, players

PLAYER_OF_DEVICE = select(devices.c.player_id).where(devices.c.token_hash == bindparam("device"))
_ADD_PLAYER = insert(players).returning(players.c.id)


def player_of(connection: Connection, device: str) -> int | None:
    player: int | None = connection.scalar(PLAYER_OF_DEVICE, {"device": device})
    return player


def ensure_player(connection: Connection, device: str, now: datetime) -> int:
    """The device's player, made now if this is the first thing it stores."""
    if known := player_of(connection, device):
        return known
    new: int = connection.execute(_ADD_PLAYER, {"created_at": now}).scalar_one()
    claim = upsert(connection.dialect.name, devices).on_conflict_do_nothing().returning(devices.c.player_id)
    if connection.scalar(claim, {"token_hash": device, "player_id": new}):
        return new
    connection.execute(delete(players).where(players.c.id == new))  # another request got there first
    return ensure_player(connection, device, now)
