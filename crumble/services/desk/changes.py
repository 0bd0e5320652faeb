"""A change made by an admin: one transaction, which holds its own entry in the audit log."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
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
    afterwards: list[Callable[[Site], Awaitable[None]]] = field(default_factory=list)
    """Work too long for the transaction. It is done after the commit, before the admin is answered."""

    def log(self, what: str) -> None:
        audit_log.add(self.db, self.now, self.who, what)


async def make_change(site: Site, who: str, job: Callable[[Change], T]) -> T:
    """Changes run one at a time, so what a job has read about drafts, rulings and the calendar stays true."""

    def under_lock(connection: Connection) -> tuple[Change, T]:
        lock_desk(connection)
        change = Change(connection, site.clock(), who)
        return change, job(change)

    change, result = await site.database.write(under_lock)
    for work in change.afterwards:
        await work(site)
    return result


async def read_log(site: Site, count: int, before: int | None) -> list[audit_log.Entry]:
    return await site.database.read(lambda db: audit_log.latest(db, count, before))
