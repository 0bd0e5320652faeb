"""What the owner has chosen for the site, and the pictures that go with it."""

from sqlalchemy import JSON, Boolean, Column, Date, Integer, LargeBinary, String, Table

from crumble.storage.tables.base import metadata

# There is no row until something is chosen, and one from then on.
owner_choices = Table(
    "owner_choices",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", String, nullable=False),
    Column("first_day", Date, nullable=False),
    Column("shipped_boards", Boolean, nullable=False),
    Column("encores", Boolean, nullable=False),
    Column("loose_ends", Boolean, nullable=False),
    Column("accent", String, nullable=False),
    Column("home_link", String, nullable=False),
    Column("logo", String, nullable=False),
    Column("undo", JSON),  # what the last change replaced: each choice's old value, as it would be typed
)

# These are apart from the choices, which every page reads.
owner_pictures = Table(
    "owner_pictures",
    metadata,
    Column("name", String, primary_key=True),
    Column("png", LargeBinary, nullable=False),
)
