"""Decoys that were later ruled to fit, how far their refunds have got, and which players have been told."""

from sqlalchemy import Column, ForeignKey, String, Table

from crumble.storage.schema.base import Id, metadata

# Refunds are not stored one by one. A game has one if it holds a decoy move whose word is listed here, which
# also covers a move that was on its way while the ruling was made.
forgiven = Table(
    "forgiven",
    metadata,
    Column("board_id", ForeignKey("boards.id", ondelete="CASCADE"), primary_key=True),
    Column("word", String, primary_key=True),
)

# A board is listed while the stored scores of its games are being corrected, in the order of their ids.
unfinished_refunds = Table(
    "unfinished_refunds",
    metadata,
    Column("board_id", ForeignKey("boards.id", ondelete="CASCADE"), primary_key=True),
    Column("last_game_done", Id, nullable=False),
)

refunds_told = Table(
    "refunds_told",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("word", String, primary_key=True),
)
