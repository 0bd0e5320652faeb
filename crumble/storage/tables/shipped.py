"""What a site has been given of the shipped boards."""

from sqlalchemy import Column, Date, Table

from crumble.storage.tables.base import metadata

# Each shipped day is offered once, so that no restart or upgrade undoes what an admin did with it.
shipped_days = Table("shipped_days", metadata, Column("day", Date, primary_key=True))
