"""Who changed what. Entries are only ever added."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from crumble.storage.schema.desk import audit_log


class Entry(NamedTuple):
    id: int
    at: datetime
    who: str
    what: str


def add(connection: Connection, at: datetime, who: str, what: str) -> None:
    connection.execute(insert(audit_log), {"at": at, "who": who, "what": what})


def latest(connection: Connection, count: int, before: int | None) -> list[Entry]:
    query = select(audit_log).order_by(audit_log.c.id.desc()).limit(count)
    return [
        Entry(*row) for row in connection.execute(query.where(audit_log.c.id < before) if before else query)
    ]
