"""Links by which boards are shared, and the names that their players give."""

from sqlalchemy import Boolean, Column, ForeignKey, String, Table, UniqueConstraint, false

from crumble.storage.schema.base import Id, Moment, metadata

shared_links = Table(
    "shared_links",
    metadata,
    Column("id", Id, primary_key=True),
    # Unlike other secrets it is not hashed, because the desk must show it again.
    Column("code", String, nullable=False, unique=True),
    Column("title", String, nullable=False),
    Column("owner", ForeignKey("admins.key", ondelete="SET NULL")),  # a maker, or null for the admins
    Column("no_decoys", Boolean, nullable=False),
    Column("asks_names", Boolean, nullable=False),
    Column("closed", Boolean, nullable=False),
    Column("made_at", Moment, nullable=False),
    Column("code_changed_at", Moment),
    Column("first_draft_id", Id),  # so that sharing a draft twice leads to the same link
    # These two never change, so servers may cache them with the link's boards.
    Column("shows", String, nullable=False, server_default="neither"),
    Column("small_letters", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

# Ids are never reused, so a request that names one cannot reach the next player's name.
player_names = Table(
    "player_names",
    metadata,
    Column("id", Id, primary_key=True),
    Column("link_id", ForeignKey("shared_links.id", ondelete="CASCADE"), nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", String, nullable=False),  # empty once the link's owner has removed it
    UniqueConstraint("link_id", "player_id"),
    sqlite_autoincrement=True,
)
