"""Links by which boards are shared, and the people who have joined them."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, Table, UniqueConstraint, false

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
    Column("first_draft_id", Id),  # so that sharing a draft twice leads to the same link
    # Servers cache these two with the link's boards, so a change to either must revise those.
    Column("shows", String, nullable=False, server_default="neither"),
    Column("small_letters", Boolean, nullable=False, server_default=false()),
    Column("joined", Integer, nullable=False, server_default="0"),  # the last entrant's number
    sqlite_autoincrement=True,
)

# Everyone who has a name or a game on a link. Ids are never reused: see `sharing/rules.py`.
entrants = Table(
    "player_names",
    metadata,
    Column("id", Id, primary_key=True),
    Column("link_id", ForeignKey("shared_links.id", ondelete="CASCADE"), nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", String, nullable=False),  # empty if none was given, or the link's owner removed it
    Column("number", Integer, nullable=False, server_default="0"),
    Column("code", String, nullable=False, server_default=""),  # the link's, when they last came in
    UniqueConstraint("link_id", "player_id"),
    sqlite_autoincrement=True,
)
