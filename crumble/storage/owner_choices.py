"""What the owner has chosen at the desk's Site page or with `crumble site`."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from datetime import date

from sqlalchemy import Connection, select, update

from crumble.days.numbering import FIRST_DAY
from crumble.storage.prepared import Prepared
from crumble.storage.tables.base import upsert
from crumble.storage.tables.owner import owner_choices


@dataclass(frozen=True)
class OwnerChoices:
    """The defaults are those of a site whose owner has chosen nothing."""

    name: str = "Crumble"
    first_day: date = FIRST_DAY
    shipped_boards: bool = True
    encores: bool = True
    loose_ends: bool = True
    accent: str = ""
    """A colour as `#rrggbb`, or empty for our own."""
    home_link: str = ""
    """The address of the owner's home page, or empty."""
    logo: str = ""
    """A fingerprint of the logo in `owner_pictures`, or empty."""

    @property
    def is_daily(self) -> bool:
        """Only encores make sure of a board each day, so only then may a page promise one."""
        return self.encores


DEFAULTS = OwnerChoices()

_CHOICES = Prepared(select(*(owner_choices.c[field.name] for field in fields(OwnerChoices))))


def read(connection: Connection) -> OwnerChoices:
    """One prepared look-up, which is quick enough for `Database.peek`."""
    rows = _CHOICES(connection)
    if not rows:
        return DEFAULTS
    name, first_day, shipped_boards, encores, loose_ends, accent, home_link, logo = rows[0]
    # SQLite's driver gives a date as text, and a boolean as a number.
    first_day = date.fromisoformat(str(first_day))
    return OwnerChoices(
        name, first_day, bool(shipped_boards), bool(encores), bool(loose_ends), accent, home_link, logo
    )


def store(connection: Connection, choices: OwnerChoices) -> None:
    row = asdict(choices)
    adding = upsert(connection.dialect.name, owner_choices).values(id=1, **row)
    connection.execute(adding.on_conflict_do_update(index_elements=["id"], set_=row))


def read_undo(connection: Connection) -> dict[str, str]:
    """What to type to undo the last change. Empty if there has been none."""
    return connection.scalar(select(owner_choices.c.undo)) or {}


def store_undo(connection: Connection, typed: Mapping[str, str]) -> None:
    connection.execute(update(owner_choices).values(undo=dict(typed)))
