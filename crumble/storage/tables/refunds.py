"""Decoys that were later ruled to fit, and which players have been told."""

from sqlalchemy import Column, ForeignKey, String, Table

from crumble.storage.tables.base import metadata

# Refunds are not stored one by one. A game has one if it holds a decoy move whose word is listed here, which
# also covers a move that was on its way while the ruling was made.
forgiven = Table(
    "forgiven",
    metadata,
    Column("board_id", ForeignKey("boards.id", ondelete="CASCADE"), primary_key=True),
    Column("word", String, primary_key=True),
)

refunds_told = Table(
    "refunds_told",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("word", String, primary_key=True),
)
