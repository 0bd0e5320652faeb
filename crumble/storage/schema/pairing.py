"""What pairing devices needs."""

from sqlalchemy import JSON, Column, Date, ForeignKey, Integer, String, Table

from crumble.storage.schema.base import Id, Moment, metadata

# A pairing code expires and works once. A recovery code has no expiry, and works until it is replaced.
codes = Table(
    "codes",
    metadata,
    Column("code_hash", String, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("made_at", Moment, nullable=False),
    Column("expires_at", Moment, index=True),
)

# When pairing brings together two games of one day, the one that does not stand is kept here.
set_aside_games = Table(
    "set_aside_games",
    metadata,
    Column("id", Id, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("board_id", ForeignKey("boards.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("begun_on", Date, nullable=False),
    Column("begun_at", Moment, nullable=False),
    Column("finished_at", Moment),
    Column("score", Integer),
    Column("moves", JSON, nullable=False),
)

# The code that each device last paired with, so that a retry after a lost reply gets the same answer.
last_pairings = Table(
    "last_links",
    metadata,
    Column("device", ForeignKey("devices.token_hash", ondelete="CASCADE"), primary_key=True),
    Column("code_hash", String, nullable=False),
    Column("set_aside", Integer, nullable=False),
    Column("set_aside_days", JSON, nullable=False, server_default="[]"),
)
