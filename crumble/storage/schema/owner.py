"""What the owner has chosen for the site, and the pictures that go with it."""

from datetime import date
from typing import Any

from sqlalchemy import JSON, Boolean, Column, Date, Integer, LargeBinary, String, Table
from sqlalchemy.types import TypeEngine

from crumble.formats.owner_choices import CHOICES, DEFAULTS
from crumble.storage.schema.base import metadata

_TYPES: dict[type, TypeEngine[Any]] = {str: String(), date: Date(), bool: Boolean(), int: Integer()}

# There is no row until something is chosen, and one from then on.
owner_choices = Table(
    "owner_choices",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    *(Column(field, _TYPES[type(getattr(DEFAULTS, field))], nullable=False) for field in CHOICES),
    Column("undo", JSON),  # what the last change replaced: each choice's old value, as it would be typed
    Column(
        "undo_numbers", JSON
    ),  # the fixed numbers, by day, before the last change to the calendar's choices
)

# These are apart from the choices, which every page reads.
owner_pictures = Table(
    "owner_pictures",
    metadata,
    Column("name", String, primary_key=True),
    Column("png", LargeBinary, nullable=False),
)
