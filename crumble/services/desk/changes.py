"""A change made at the desk: one transaction, which holds its own entry in the audit log."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from sqlalchemy import Connection

from crumble.errors import NotFound
from crumble.services.desk.owners import owner_for
from crumble.services.site import Site
from crumble.storage.desk import admins, audit_log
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
    owner: str | None = None
    """Whose drafts, jobs and rulings it works on."""

    def log(self, what: str) -> None:
        audit_log.add(self.db, self.now, self.who, what)


async def make_change(site: Site, who: str, job: Callable[[Change], T]) -> T:
    """Changes run one at a time, so what a job has read about drafts, rulings and the calendar stays true."""

    def under_lock(connection: Connection) -> tuple[Change, T]:
        lock_desk(connection)
        change = Change(connection, site.clock(), who, owner=owner_for(who))
        if change.owner and not admins.find(connection, change.owner):  # removed since the request began
            raise NotFound("Your account has been removed, so nothing was changed.")
        return change, job(change)

    change, result = await site.database.write(under_lock)
    for work in change.afterwards:
        await work(site)
    return result


async def read_log(site: Site, count: int, before: int | None) -> list[audit_log.Entry]:
    return await site.database.read(lambda db: audit_log.latest(db, count, before))
