"""Invitations to become a maker."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from crumble.storage.schema.desk import invitations


class Invitation(NamedTuple):
    token_hash: str
    invitee: str
    expires_at: datetime
    accepted_as: str | None = None

    def is_open(self, now: datetime) -> bool:
        return self.accepted_as is None and now < self.expires_at


def find(connection: Connection, token_hash: str) -> Invitation | None:
    row = connection.execute(select(invitations).where(invitations.c.token_hash == token_hash)).first()
    return Invitation(*row) if row else None


def still_open(connection: Connection, now: datetime) -> list[Invitation]:
    """The invitations that can still be accepted, newest first."""
    query = select(invitations).where(invitations.c.accepted_as.is_(None), invitations.c.expires_at > now)
    newest_first = query.order_by(invitations.c.expires_at.desc(), invitations.c.invitee)
    return [Invitation(*row) for row in connection.execute(newest_first)]


def add(connection: Connection, invitation: Invitation) -> None:
    connection.execute(insert(invitations), invitation._asdict())


def save(connection: Connection, invitation: Invitation) -> None:
    this_one = invitations.c.token_hash == invitation.token_hash
    connection.execute(update(invitations).where(this_one).values(invitation._asdict()))


def forget_expired(connection: Connection, before: datetime) -> None:
    connection.execute(delete(invitations).where(invitations.c.expires_at < before))
