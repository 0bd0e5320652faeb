"""A running site: its settings, clock and database."""

import sqlite3
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from cachetools import LRUCache
from sqlalchemy.exc import DBAPIError

from crumble.clock import Clock, system_clock
from crumble.days.numbering import FIRST_DAY
from crumble.errors import Refusal
from crumble.formats.owner_choices import OwnerChoices
from crumble.services.shipped_boards import load_shipped_boards
from crumble.settings import Settings
from crumble.storage import migrations, owner_choices
from crumble.storage.connections import connected, parse_url
from crumble.storage.database import Database
from crumble.storage.opening import open_database
from crumble.storage.start_checks import check_database
from crumble.storage.stored_boards import StoredBoard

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
    solved_boards: LRUCache[str, StoredBoard] = field(default_factory=lambda: LRUCache(SOLVED_BOARDS_KEPT))
    """Kept under the board's revision. Every request reads that from the database, so none is stale."""

    def today(self, visitor: Visitor) -> date:
        return self.clock().astimezone(visitor.zone).date()

    def close(self) -> None:
        self.database.close()


def open_site(settings: Settings, clock: Clock = system_clock) -> Site:
    prepare_database(settings, clock)
    return Site(settings, clock, open_database(settings.database_url))


def prepare_database(settings: Settings, clock: Clock = system_clock) -> None:
    """Migrate, and load the shipped boards that this database has not been offered before."""
    try:
        check_database(settings.database_url)
        with (
            connected(settings.database_url) as engine,
            migrations.exclusive_transaction(engine) as connection,
        ):
            migrations.migrate(connection, clock)
            load_shipped_boards(connection, clock)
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


def site_today(site: Site) -> date:
    return max(FIRST_DAY, site.clock().astimezone(site.settings.zone).date())


async def current_choices(site: Site) -> OwnerChoices:
    return await site.database.peek(owner_choices.read)


def choices_at_start(site: Site) -> OwnerChoices:
    """The owner's choices, read before there is an event loop."""
    with site.database.engine.connect() as connection:
        return owner_choices.read(connection)


async def first_day_of(site: Site) -> date:
    return (await current_choices(site)).first_day
