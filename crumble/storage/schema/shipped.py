"""What a site has been given of the shipped boards."""

from sqlalchemy import Column, Date, Integer, Table

from crumble.storage.schema.base import metadata

# Each shipped day is offered once, so that no restart or upgrade undoes what an admin did with it.
shipped_days = Table(
    "shipped_days",
    metadata,
    Column("day", Date, primary_key=True),
    # How many of the day's corrections have been applied. For the same reason, each is applied once.
    Column("corrections", Integer, nullable=False, server_default="0"),
)
