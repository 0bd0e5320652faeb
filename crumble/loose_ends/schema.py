"""Games of Loose Ends: a match, its seats and its moves."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, Table, false

from crumble.storage.schema.base import Moment, metadata

matches = Table(
    "loose_ends_tables",
    metadata,
    Column("id", String, primary_key=True),  # unguessable, since a match's address is its invitation
    # Rises with every move and change of seats. A change is stored only if it saw the latest revision.
    Column("revision", Integer, nullable=False),
    Column("deal", String, nullable=False),
    Column("explain_yourself", Boolean, nullable=False),
    Column("begun_at", Moment, nullable=False),
    Column("moved_at", Moment, nullable=False),
    Column("finished", Boolean, nullable=False),  # derived from the moves
    Column("rematch_of", String, index=True),  # not a foreign key, since either match may be deleted first
)

# `owner` is a seat's state, and `strength` says whether the computer is playing it: see `rules/seats.py`.
seats = Table(
    "loose_ends_seats",
    metadata,
    Column("table_id", ForeignKey("loose_ends_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), index=True),  # who sits there, or who left it
    Column("name", String, nullable=False),
    Column("strength", String),
    Column("arrival", Integer, nullable=False),  # the revision at which its player sat down
    Column("owner", String, nullable=False, server_default="person"),
    sqlite_with_rowid=False,
)

moves = Table(
    "loose_ends_moves",
    metadata,
    Column("table_id", ForeignKey("loose_ends_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("move", String, nullable=False),
    Column("by_stand_in", Boolean, nullable=False, server_default=false()),
    sqlite_with_rowid=False,
)
