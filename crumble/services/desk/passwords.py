"""Argon2 hashes, worked out off the event loop."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from crumble.errors import Refusal

LENGTHS = range(10, 201)

# Argon2's default of 64 MB a hash would add half to the server's memory. More passes make up for using less.
_hasher = PasswordHasher(memory_cost=19 * 1024, time_cost=6, parallelism=1)
# A flood of guesses queues here and takes neither memory nor threads from players.
_threads = ThreadPoolExecutor(1, "passwords")


async def hash_new(password: str) -> str:
    if len(password) not in LENGTHS:
        raise Refusal(f"A password needs {LENGTHS[0]} to {LENGTHS[-1]} characters. A few words work well.")
    return await asyncio.wrap_future(_threads.submit(_hasher.hash, _as_bytes(password)))


async def matches(password: str, stored: str | None) -> bool:
    """Whether a password is the stored one.

    Takes as long when nothing is stored, so that the wait does not say which names are admins.
    """

    def verify() -> bool:
        if stored is None:
            _hasher.hash(_as_bytes(password))
            return False
        try:
            return _hasher.verify(stored, _as_bytes(password))
        except VerificationError:
            return False

    return await asyncio.wrap_future(_threads.submit(verify))


def _as_bytes(password: str) -> bytes:
    """A password in one form, since keyboards differ in how they send an accent."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
