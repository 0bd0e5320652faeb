"""Every table in the database, those of the features too. Migrations and copies work from this."""

from crumble.audience import schema as audience
from crumble.loose_ends import schema as loose_ends
from crumble.storage.schema.base import metadata

__all__ = ["audience", "loose_ends", "metadata"]
