"""The latest count of a large site's players. It is derived from the games, and names no player."""

from sqlalchemy import JSON, Column, Integer, Table

from crumble.storage.schema.base import Moment, metadata

# There is at most one row. It has no figures until the first count has ended.
audience_counts = Table(
    "reader_counts",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("claimed_at", Moment, nullable=False),  # when a server last took on the work of counting
    Column("counted_at", Moment),
    Column("days", JSON),
)
