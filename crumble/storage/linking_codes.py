"""Link codes, which expire, and recovery codes, which do not. Each is known by its hash."""

from datetime import datetime

from sqlalchemy import Connection, and_, delete, func, insert, or_, select, update

from crumble.storage.tables.linking import codes

_IS_RECOVERY = codes.c.expires_at.is_(None)


def replace(
    connection: Connection, player: int, code_hash: str, now: datetime, expires_at: datetime | None
) -> None:
    """Store a code in place of the player's others of its kind."""
    same_kind = and_(codes.c.player_id == player, ~_IS_RECOVERY if expires_at else _IS_RECOVERY)
    connection.execute(delete(codes).where(or_(same_kind, codes.c.expires_at <= now)))
    row = {"code_hash": code_hash, "player_id": player, "made_at": now, "expires_at": expires_at}
    connection.execute(insert(codes), row)


def owner(connection: Connection, code_hash: str, now: datetime) -> int | None:
    """None unless the code still works."""
    works = or_(_IS_RECOVERY, codes.c.expires_at > now)
    player: int | None = connection.scalar(
        select(codes.c.player_id).where(codes.c.code_hash == code_hash, works)
    )
    return player


def end_link_code(connection: Connection, player: int) -> None:
    connection.execute(delete(codes).where(codes.c.player_id == player, ~_IS_RECOVERY))


def move_recovery_codes(connection: Connection, source: int, target: int) -> None:
    connection.execute(
        update(codes).where(codes.c.player_id == source, _IS_RECOVERY).values(player_id=target)
    )


def recovery_made_at(connection: Connection, player: int) -> datetime | None:
    latest = select(func.max(codes.c.made_at)).where(codes.c.player_id == player, _IS_RECOVERY)
    made_at: datetime | None = connection.scalar(latest)
    return made_at
