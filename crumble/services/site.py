"""A running site: its settings, clock and database."""

import sqlite3
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from cachetools import LRUCache
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from crumble.archive.shipped import shipped_board, shipped_days
from crumble.clock import Clock, system_clock
from crumble.errors import Refusal
from crumble.services.desk.remembered import ruled_on_arrival
from crumble.settings import Settings
from crumble.storage import boards, migrations
from crumble.storage.boards import Published, Source
from crumble.storage.connections import connected, parse_url
from crumble.storage.database import Database, open_database

SOLVED_BOARDS_KEPT = 128


class Visitor(NamedTuple):
    """Whoever sent a request. Nothing is stored for them until they move."""

    device: str
    """The hash of their cookie."""
    zone: ZoneInfo


@dataclass
class Site:
    settings: Settings
    clock: Clock
    database: Database
    solved_boards: LRUCache[str, Published] = field(default_factory=lambda: LRUCache(SOLVED_BOARDS_KEPT))
    """By revision, which is read from the database on every request: none is ever stale."""

    def today(self, visitor: Visitor) -> date:
        return self.clock().astimezone(visitor.zone).date()

    def close(self) -> None:
        self.database.close()


def open_site(settings: Settings, clock: Clock = system_clock) -> Site:
    prepare_database(settings)
    return Site(settings, clock, open_database(settings.database_url))


def prepare_database(settings: Settings) -> None:
    """Migrate, and load the shipped boards that this database has not been offered before."""
    try:
        with connected(settings.database_url) as engine, migrations.alone(engine) as connection:
            migrations.migrate(connection)
            _load_shipped_boards(connection)
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise Refusal(
            f"The database at {database_name(settings)} cannot be opened: {' '.join(str(cause).split())}. "
            "Check CRUMBLE_DATABASE_URL."
        ) from None


def database_name(settings: Settings) -> str:
    """Where the database is, with no password."""
    url = parse_url(settings.database_url)
    return (
        str(url.database)
        if url.get_backend_name() == "sqlite"
        else str(url.set(drivername="postgresql", query={}))
    )


def _load_shipped_boards(connection: Connection) -> None:
    new_days = sorted(set(shipped_days()) - boards.offered_shipped_days(connection))
    new_boards = [Published.new(day, shipped_board(day), Source.SHIPPED) for day in new_days]
    boards.offer_shipped(connection, ruled_on_arrival(connection, new_boards))
