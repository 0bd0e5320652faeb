"""The schema as queries see it. Migrations alone create it; a test holds the two together."""

from crumble.storage.schema import (
    appeals,
    calendar,
    desk,
    owner,
    pairing,
    play,
    refunds,
    shared_links,
    shipped,
)

__all__ = [
    "appeals",
    "calendar",
    "desk",
    "owner",
    "pairing",
    "play",
    "refunds",
    "shared_links",
    "shipped",
]
