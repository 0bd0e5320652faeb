"""Players' claims that a decoy fits the theme."""

from sqlalchemy import Boolean, Column, ForeignKey, String, Table

from crumble.storage.tables.base import Moment, metadata

appeals = Table(
    "appeals",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("word", String, primary_key=True),
    Column("made_at", Moment, nullable=False),
    Column("answered", Boolean, nullable=False, index=True),
)
