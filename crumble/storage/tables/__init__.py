"""The schema as queries see it. Migrations alone create it; a test holds the two together."""

from crumble.storage.tables import desk, linking, loose_ends, play
from crumble.storage.tables.base import metadata

__all__ = ["desk", "linking", "loose_ends", "metadata", "play"]
