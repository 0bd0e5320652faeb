"""Signing in and out. The browser holds a secret, and the database its hash."""

from datetime import timedelta

from crumble.errors import Refusal
from crumble.owners import NOBODY, Actor
from crumble.services import guess_limits
from crumble.services.desk import passwords
from crumble.services.desk.admins import find_admin, loose_key, reset_password
from crumble.services.desk.changes import Change, make_change
from crumble.services.site import Site
from crumble.services.tokens import digest, new_token
from crumble.storage.desk import admins
from crumble.storage.desk.admins import Admin, SignIn

SIGN_IN_LIFE = timedelta(days=7)
TRY_WINDOW = timedelta(minutes=15)
TRIES = 5
"""For one name from one network, so that a stranger elsewhere cannot easily lock an admin out."""
TRIES_FOR_A_NETWORK = 30
TRIES_FOR_A_NAME = 50
_NO_MATCH = "That name and password do not match."


async def sign_in(site: Site, name: str, password: str, network: str) -> str:
    """Check a password and begin a sign-in. Returns the secret for its cookie."""
    admin, token = await _prove(site, name, password, network), new_token()

    def begin(change: Change) -> None:
        if admins.find(change.db, admin.key) != admin:  # reset or removed while the password was checked
            raise Refusal(_NO_MATCH)
        admins.add_sign_in(change.db, digest(token), admin.key, change.now, change.now + SIGN_IN_LIFE)
        change.log("Signed in.")

    await make_change(site, Actor(admin.name, NOBODY), begin)
    return token


async def find_sign_in(site: Site, token: str) -> SignIn | None:
    return await site.database.peek(lambda db: admins.find_sign_in(db, digest(token), site.clock()))


async def current_sign_ins(site: Site) -> list[SignIn]:
    return await site.database.read(lambda db: admins.current_sign_ins(db, site.clock()))


async def end_sign_in(site: Site, mine: SignIn, token_hash: str) -> None:
    def end(change: Change) -> None:
        if ended := admins.find_sign_in(change.db, token_hash, change.now):
            admins.end_sign_in(change.db, token_hash)
            change.log("Signed out." if ended == mine else f"Ended a sign-in of {ended.name}.")

    await make_change(site, Actor(mine.name, NOBODY), end)


async def change_password(site: Site, mine: SignIn, old: str, new: str, network: str) -> None:
    await _prove(site, mine.name, old, network, "That is not your current password.")
    await reset_password(site, Actor(mine.name, NOBODY), mine.name, new, keeping=mine.token_hash)


async def _prove(site: Site, name: str, password: str, network: str, refusal: str = _NO_MATCH) -> Admin:
    key = loose_key(name)
    async with (
        guess_limits.guess(site, f"admin {key} from {network}", TRIES, TRY_WINDOW),
        guess_limits.guess(site, f"admins from {network}", TRIES_FOR_A_NETWORK, TRY_WINDOW),
        guess_limits.guess(site, f"admin named {key}", TRIES_FOR_A_NAME, TRY_WINDOW),
    ):
        admin = await site.database.peek(lambda db: find_admin(db, name))
        if not await passwords.matches(password, admin.password_hash if admin else None) or not admin:
            raise Refusal(refusal)
        return admin
