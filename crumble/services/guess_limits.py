"""Limits on guessing: passwords, pairing codes and the like."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from math import ceil

from sqlalchemy import Connection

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


async def check_wrong_guesses(site: Site, key: str, limit: int) -> None:
    """Refuse a key that `count_wrong_guess` has counted too often.

    This is for a secret that comes with every request, so that a right guess writes nothing. It must be too
    long for a few guesses that slip past to matter.
    """
    now = site.clock()
    tries, resets_at = await site.database.peek(lambda db: guess_counts.tries_made(db, digest(key), now))
    if tries >= limit:
        raise TooManyTries(ceil((resets_at - now).total_seconds()))


async def count_wrong_guess(site: Site, key: str, guessed: str, window: timedelta) -> None:
    """Count a wrong guess under a key. The same guess counts once, however many people make it."""

    def count(connection: Connection) -> None:
        times_made, _ = guess_counts.count_try(connection, digest(f"{key} {guessed}"), site.clock(), window)
        if times_made == 1:
            guess_counts.count_try(connection, digest(key), site.clock(), window)

    await site.database.write(count)
