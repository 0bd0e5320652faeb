"""A change made at the desk: one transaction, which holds its own entry in the audit log."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import TypeVar

from sqlalchemy import Connection

from crumble.errors import NotFound
from crumble.owners import Actor, Owner
from crumble.services.site import Site, site_today
from crumble.storage.desk import admins, audit_log
from crumble.storage.desk.lock import lock_desk

T = TypeVar("T")


@dataclass(frozen=True)
class Change:
    db: Connection
    now: datetime
    today: date
    """In the site's own zone."""
    who: Actor
    afterwards: list[Callable[[Site], Awaitable[None]]] = field(default_factory=list)
    """Work too long for the transaction. It is done after the commit, before the admin is answered."""

    @property
    def owner(self) -> Owner:
        """The owner whose drafts, jobs and rulings it works on."""
        return self.who.owner

    def log(self, what: str) -> None:
        audit_log.add(self.db, self.now, self.who.name, what)


async def make_change(site: Site, who: Actor, job: Callable[[Change], T]) -> T:
    """Run a job as one change. They run one at a time, so what a job has read at the desk stays true."""

    def under_lock(connection: Connection) -> tuple[Change, T]:
        lock_desk(connection)
        change = Change(connection, site.clock(), site_today(site), who)
        key = who.owner.maker_key
        if key and not admins.find(connection, key):  # removed since the request began
            raise NotFound("Your account has been removed, so nothing was changed.")
        return change, job(change)

    change, result = await site.database.write(under_lock)
    for work in change.afterwards:
        await work(site)
    return result


async def read_log(site: Site, count: int, before: int | None) -> list[audit_log.Entry]:
    return await site.database.read(lambda db: audit_log.latest(db, count, before))
