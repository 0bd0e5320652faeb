"""Counts of recent tries at guessing, shared by every server."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, select

from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import throttles


def count_try(connection: Connection, key: str, now: datetime, window: timedelta) -> tuple[int, datetime]:
    """Count a try under a key. Returns the tries so far, and when that count starts again."""
    connection.execute(delete(throttles).where(throttles.c.resets_at <= now))
    counting = (
        upsert(connection.dialect.name, throttles)
        .values(key=key, tries=1, resets_at=now + window)
        .on_conflict_do_update(index_elements=["key"], set_={"tries": throttles.c.tries + 1})
        .returning(throttles.c.tries, throttles.c.resets_at)
    )
    tries, resets_at = connection.execute(counting).one()
    return tries, resets_at


def tries_made(connection: Connection, key: str, now: datetime) -> tuple[int, datetime]:
    """As `count_try`, without adding one."""
    query = select(throttles.c.tries, throttles.c.resets_at).where(throttles.c.key == key)
    row = connection.execute(query.where(throttles.c.resets_at > now)).first()
    return (row.tries, row.resets_at) if row else (0, now)


def forgive_try(connection: Connection, key: str) -> None:
    query = throttles.update().where(throttles.c.key == key, throttles.c.tries > 0)
    connection.execute(query.values(tries=throttles.c.tries - 1))


def write_and_erase(connection: Connection, now: datetime) -> None:
    """A write that reaches the disk and leaves nothing behind."""
    connection.execute(throttles.insert().values(key="readiness", tries=0, resets_at=now))
    connection.execute(delete(throttles).where(throttles.c.key == "readiness"))
