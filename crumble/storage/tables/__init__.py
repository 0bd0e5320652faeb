"""The schema as queries see it. Migrations alone create it; a test holds the two together."""

from crumble.storage.tables import (
    appeals,
    calendar,
    desk,
    linking,
    owner,
    play,
    refunds,
    shared_links,
    shipped,
)

__all__ = [
    "appeals",
    "calendar",
    "desk",
    "linking",
    "owner",
    "play",
    "refunds",
    "shared_links",
    "shipped",
]
