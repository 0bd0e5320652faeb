"""A change made by an admin: one transaction, which holds its own entry in the audit log."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from sqlalchemy import Connection

from crumble.services.site import Site
from crumble.storage.desk import audit_log
from crumble.storage.desk.lock import lock_desk

T = TypeVar("T")

# Who the audit log names for a command. An admin's name cannot hold brackets, so none can match it.
COMMAND_LINE = "(command line)"


@dataclass(frozen=True)
class Change:
    db: Connection
    now: datetime
    who: str

    def log(self, what: str) -> None:
        audit_log.add(self.db, self.now, self.who, what)


async def make_change(site: Site, who: str, job: Callable[[Change], T]) -> T:
    """Changes run one at a time, so what a job has read about drafts, rulings and the calendar stays true."""

    def under_lock(connection: Connection) -> T:
        lock_desk(connection)
        return job(Change(connection, site.clock(), who))

    return await site.database.write(under_lock)


async def read_log(site: Site, count: int, before: int | None) -> list[audit_log.Entry]:
    return await site.database.read(lambda db: audit_log.latest(db, count, before))
