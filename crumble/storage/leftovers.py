"""Abandoned Loose Ends matches, and players who own nothing: finding them, and removing them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, and_, delete, exists, func, or_, select

from crumble.loose_ends.schema import matches, seats
from crumble.storage.schema.pairing import codes, set_aside_games
from crumble.storage.schema.play import devices, games, players
from crumble.storage.schema.shared_links import entrants


class Leftovers(NamedTuple):
    """The rows of one table that meet a condition."""

    key: Column[Any]
    condition: ColumnElement[bool]

    def count(self, connection: Connection) -> int:
        return connection.execute(select(func.count(self.key)).where(self.condition)).scalar_one()

    def find(self, connection: Connection, limit: int, after: object = None) -> Sequence[object]:
        """The keys of some of the rows, in order."""
        query = select(self.key).where(self.condition).order_by(self.key).limit(limit)
        return connection.scalars(query if after is None else query.where(self.key > after)).all()

    def remove(self, connection: Connection, keys: Sequence[object]) -> int:
        """Delete those of the rows that nobody is using, or has used since they were found."""
        # The condition is tested in a statement of its own, which sees all that was stored before the lock.
        idle = select(self.key).where(self.key.in_(keys)).with_for_update(skip_locked=True)
        locked = connection.scalars(idle).all()
        return connection.execute(delete(self.key.table).where(self.key.in_(locked), self.condition)).rowcount


def abandoned_matches(before: datetime) -> Leftovers:
    return Leftovers(matches.c.id, and_(~matches.c.finished, matches.c.moved_at < before))


def empty_players(before: datetime, now: datetime, without: Leftovers | None = None) -> Leftovers:
    """The players who own nothing, or who would own nothing `without` some matches."""
    seated = exists().where(seats.c.player_id == players.c.id)
    if without:
        seated = seated.where(seats.c.table_id == matches.c.id, ~without.condition)
    code_works = or_(codes.c.expires_at.is_(None), codes.c.expires_at > now)
    own_devices = select(func.count()).where(devices.c.player_id == players.c.id, devices.c.same_as.is_(None))
    return Leftovers(
        players.c.id,
        and_(
            players.c.created_at < before,
            ~exists().where(games.c.player_id == players.c.id),
            ~exists().where(set_aside_games.c.player_id == players.c.id),
            ~exists().where(codes.c.player_id == players.c.id, code_works),
            ~exists().where(entrants.c.player_id == players.c.id),
            ~seated,
            own_devices.scalar_subquery() < 2,  # paired devices would silently come apart
        ),
    )
