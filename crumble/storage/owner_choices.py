"""What the owner has chosen at the desk's Site page or with `crumble site`."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import date
from functools import lru_cache

from pydantic import TypeAdapter
from sqlalchemy import Connection, select, update

from crumble.formats.owner_choices import CHOICES, DEFAULTS, OwnerChoices
from crumble.storage.prepared import Prepared
from crumble.storage.schema.base import upsert
from crumble.storage.schema.owner import owner_choices

_adapter = TypeAdapter(OwnerChoices)
_CHOICES = Prepared(select(*(owner_choices.c[field] for field in CHOICES)))


def read(connection: Connection) -> OwnerChoices:
    """The choices in force. It is one prepared look-up, which is quick enough for `Database.peek`."""
    rows = _CHOICES(connection)
    return _from_row(*rows[0]) if rows else DEFAULTS


@lru_cache(maxsize=1)
def _from_row(*values: object) -> OwnerChoices:
    """Converts what the driver gives: SQLite's has text for a date, and a number for a boolean."""
    return _adapter.validate_python(dict(zip(CHOICES, values, strict=True)))


def store(connection: Connection, choices: OwnerChoices) -> None:
    row = asdict(choices)
    adding = upsert(connection.dialect.name, owner_choices).values(id=1, **row)
    connection.execute(adding.on_conflict_do_update(index_elements=["id"], set_=row))


def read_undo(connection: Connection) -> dict[str, str]:
    """What to type to undo the last change. Empty if there has been none."""
    return connection.scalar(select(owner_choices.c.undo)) or {}


def store_undo(connection: Connection, typed: Mapping[str, str]) -> None:
    connection.execute(update(owner_choices).values(undo=dict(typed)))


def read_undo_numbers(connection: Connection) -> dict[date, int] | None:
    stored = connection.scalar(select(owner_choices.c.undo_numbers))
    return None if stored is None else {date.fromisoformat(day): number for day, number in stored.items()}


def store_undo_numbers(connection: Connection, numbers: Mapping[date, int]) -> None:
    connection.execute(update(owner_choices).values(undo_numbers={str(day): numbers[day] for day in numbers}))
