"""Pairing codes, which expire, and recovery codes, which do not. Each is known by its hash."""

from datetime import date, datetime

from sqlalchemy import Connection, and_, delete, func, insert, or_, select, update

from crumble.storage.player_games import Merged
from crumble.storage.players import in_browser_of
from crumble.storage.schema.pairing import codes, last_pairings
from crumble.storage.schema.play import devices

_IS_RECOVERY = codes.c.expires_at.is_(None)


def replace(
    connection: Connection, player: int, code_hash: str, now: datetime, expires_at: datetime | None
) -> None:
    """Store a code in place of the player's others of its kind."""
    same_kind = and_(codes.c.player_id == player, ~_IS_RECOVERY if expires_at else _IS_RECOVERY)
    connection.execute(delete(codes).where(or_(same_kind, codes.c.expires_at <= now)))
    add(connection, player, code_hash, now, expires_at)


def add(
    connection: Connection, player: int, code_hash: str, now: datetime, expires_at: datetime | None
) -> None:
    row = {"code_hash": code_hash, "player_id": player, "made_at": now, "expires_at": expires_at}
    connection.execute(insert(codes), row)


def player_of(connection: Connection, code_hash: str, now: datetime) -> int | None:
    """The player that a code leads to, if it still works."""
    works = or_(_IS_RECOVERY, codes.c.expires_at > now)
    player: int | None = connection.scalar(
        select(codes.c.player_id).where(codes.c.code_hash == code_hash, works)
    )
    return player


def end_pairing_code(connection: Connection, player: int) -> None:
    connection.execute(delete(codes).where(codes.c.player_id == player, ~_IS_RECOVERY))


def end_earlier_recovery_codes(connection: Connection, player: int, code_hash: str) -> None:
    """End the recovery codes made before this one. A later one may be on the screen of another tab."""
    made_at = connection.scalar(select(codes.c.made_at).where(codes.c.code_hash == code_hash))
    earlier = and_(codes.c.made_at <= made_at, codes.c.code_hash != code_hash)
    connection.execute(delete(codes).where(codes.c.player_id == player, _IS_RECOVERY, earlier))


def move_pairing_code(connection: Connection, source: int, target: int) -> None:
    connection.execute(
        update(codes).where(codes.c.player_id == source, ~_IS_RECOVERY).values(player_id=target)
    )


def move_recovery_codes(connection: Connection, source: int, target: int) -> None:
    connection.execute(
        update(codes).where(codes.c.player_id == source, _IS_RECOVERY).values(player_id=target)
    )


def recovery_made_at(connection: Connection, player: int) -> datetime | None:
    latest = select(func.max(codes.c.made_at)).where(codes.c.player_id == player, _IS_RECOVERY)
    made_at: datetime | None = connection.scalar(latest)
    return made_at


def record_pairing(connection: Connection, device: str, code_hash: str, merged: Merged) -> None:
    days = [day.isoformat() for day in merged.set_aside_days]
    row = {"device": device, "code_hash": code_hash, "set_aside": merged.set_aside, "set_aside_days": days}
    connection.execute(delete(last_pairings).where(last_pairings.c.device == device))
    connection.execute(insert(last_pairings), row)


def set_aside_by_pairing(
    connection: Connection, device: str, code_hash: str
) -> tuple[int, list[date]] | None:
    """How many games were set aside when the device paired with this code (if it did), and their days."""
    query = (
        select(last_pairings)
        .join(devices)
        .where(in_browser_of(device), last_pairings.c.code_hash == code_hash)
    )
    row = connection.execute(query).first()
    return (row.set_aside, list(map(date.fromisoformat, row.set_aside_days))) if row else None
