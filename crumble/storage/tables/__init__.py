"""The schema as queries see it. Migrations alone create it; a test holds the two together."""

from crumble.storage.tables import (
    appeals,
    calendar,
    desk,
    linking,
    loose_ends,
    owner,
    play,
    readers,
    refunds,
    shared_links,
    shipped,
)
from crumble.storage.tables.base import metadata

__all__ = [
    "appeals",
    "calendar",
    "desk",
    "linking",
    "loose_ends",
    "metadata",
    "owner",
    "play",
    "readers",
    "refunds",
    "shared_links",
    "shipped",
]
