"""Limits on guessing: passwords, link codes and the like."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from math import ceil

from crumble.errors import TooManyTries
from crumble.services.site import Site
from crumble.services.tokens import digest
from crumble.storage import guess_counts


@asynccontextmanager
async def guess(site: Site, key: str, limit: int, window: timedelta) -> AsyncIterator[None]:
    """Allow `limit` wrong guesses under a key in each window. A guess is wrong if the block raises.

    It is counted before it is checked, so that guesses sent all at once cannot slip past.
    """
    now, hashed = site.clock(), digest(key)
    tries, resets_at = await site.database.write(lambda db: guess_counts.count_try(db, hashed, now, window))
    if tries > limit:
        raise TooManyTries(ceil((resets_at - now).total_seconds()))
    yield
    await site.database.write(lambda db: guess_counts.forgive_try(db, hashed))
