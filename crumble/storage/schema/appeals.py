"""Players' claims that a decoy fits the theme."""

from sqlalchemy import Boolean, Column, ForeignKey, String, Table, false

from crumble.storage.schema.base import Moment, metadata

# When pairing sets a game aside, its appeals pass to the game that stands on that board.
appeals = Table(
    "appeals",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("word", String, primary_key=True),
    Column("made_at", Moment, nullable=False),
    Column("answered", Boolean, nullable=False, index=True),  # the editor has kept the word as a decoy
    Column("reason", String, nullable=False, server_default=""),
    Column("told", Boolean, nullable=False, server_default=false()),  # the player has seen the answer
)
