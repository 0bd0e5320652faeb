"""The players that tokens from before the site's first HTTPS request lead to."""

from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from crumble.storage import pairing_codes, players
from crumble.storage.schema.base import upsert
from crumble.storage.schema.play import devices, games, https_start


class EarlierGames(NamedTuple):
    device: str
    games: int
    last_begun_on: date | None
    other_devices: int
    has_recovery_code: bool

    @property
    def are_shared(self) -> bool:
        """Whether anything but this browser's cookie leads to them."""
        return self.other_devices > 0 or self.has_recovery_code


class KnownDevice(NamedTuple):
    player: int
    before_https: bool


def note_https(connection: Connection, now: datetime) -> None:
    """Record when the site was first reached by HTTPS. Later calls change nothing."""
    statement = upsert(connection.dialect.name, https_start).on_conflict_do_nothing()
    connection.execute(statement, {"id": 1, "at": now})


def known_among(connection: Connection, some: Collection[str]) -> dict[str, KnownDevice]:
    rows = connection.execute(select(devices).where(devices.c.token_hash.in_(some)))
    return {row.token_hash: KnownDevice(row.player_id, row.before_https) for row in rows}


def describe(connection: Connection, device: str, player: int) -> EarlierGames:
    query = select(func.count(), func.max(games.c.begun_on)).where(games.c.player_id == player)
    count, last_begun_on = connection.execute(query).one()
    other_devices = players.count_devices(connection, player) - 1
    has_code = pairing_codes.recovery_made_at(connection, player) is not None
    return EarlierGames(device, count, last_begun_on, other_devices, has_code)


def any_finished(connection: Connection, some_players: Collection[int]) -> bool:
    finished = exists().where(games.c.player_id.in_(some_players), games.c.finished_at.is_not(None))
    return bool(connection.scalar(select(finished)))
