"""Adding, resetting and removing admins and makers."""

import re
import unicodedata
from datetime import timedelta

from sqlalchemy import Connection

from crumble.errors import NotFound, Refusal
from crumble.owners import NOBODY, Actor, Owner
from crumble.services.desk import passwords
from crumble.services.desk.changes import Change, make_change
from crumble.services.site import Site
from crumble.services.tokens import digest, new_token
from crumble.storage.desk import admins, drafts
from crumble.storage.desk.admins import Admin, Role

SETUP_LINK_LIFE = timedelta(days=1)
MAX_NAME_LENGTH = 60
_STRAIGHTENED = str.maketrans("‘’ʼ`´", "'''''")
_SPENT_LINK = (
    "This set-up link has been used or has expired. "
    "If there is still no admin, start Crumble again for a new one."
)


def name_key(name: str) -> str:
    return "".join(filter(str.isprintable, _tidy(name))).casefold()


def loose_key(name: str) -> str:
    """A key for a name that is the same however a keyboard draws its apostrophes."""
    return name_key(name.translate(_STRAIGHTENED))


def find_admin(connection: Connection, name: str) -> Admin | None:
    """The account with a name.

    An exact match comes first, since a site may hold both O'Neil and O’Neil from an earlier release.
    """
    key = loose_key(name)
    alike = (other for other in admins.names(connection, role=None) if loose_key(other) == key)
    return admins.find(connection, name_key(name)) or admins.find(connection, name_key(next(alike, "")))


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split()))


async def admin_names(site: Site, role: Role = Role.ADMIN) -> list[str]:
    return await site.database.read(lambda db: admins.names(db, role))


async def add_admin(site: Site, who: Actor, name: str, password: str, role: Role) -> None:
    admin = await new_account(name, password, role)

    def add(change: Change) -> None:
        _add(change, admin)
        change.log(f"Added the {role} {admin.name}.")

    await make_change(site, who, add)


async def reset_password(site: Site, who: Actor, name: str, password: str, keeping: str = "") -> None:
    """Set a password, and end every sign-in but the one whose hash is `keeping`."""
    password_hash = await passwords.hash_new(password)

    def reset(change: Change) -> None:
        admin = _existing(change, name)
        admins.set_password(change.db, admin.key, password_hash, keeping)
        change.log(f"Set a new password for {admin.name}.")

    await make_change(site, who, reset)


async def remove_admin(site: Site, who: Actor, name: str, *, even_the_last: bool = False) -> None:
    """Delete an account.

    A maker's sign-ins, jobs and rulings go with them. Their links and drafts pass to the admins.
    """

    def remove(change: Change) -> None:
        admin = _existing(change, name)
        drafts.leave_to_admins(change.db, Owner(admin.key), origin=f"Left by {admin.name}")
        admins.remove(change.db, admin.key)
        if admin.role is Role.ADMIN and not (even_the_last or admins.names(change.db)):
            raise Refusal(f"{admin.name} is the only admin. Add another first.")
        change.log(f"Removed the {admin.role} {admin.name}.")

    await make_change(site, who, remove)


async def offer_setup(site: Site) -> str | None:
    """The secret of a link that makes the first admin, or None if there is one."""
    token = new_token()

    def offer(change: Change) -> str | None:
        if admins.names(change.db):
            return None
        admins.add_setup_link(change.db, digest(token), change.now, change.now + SETUP_LINK_LIFE)
        return token

    return await make_change(site, Actor("", NOBODY), offer)


async def check_setup_link(site: Site, token: str) -> None:
    if not await site.database.peek(lambda db: admins.is_setup_link(db, digest(token), site.clock())):
        raise NotFound(_SPENT_LINK)


async def set_up(site: Site, token: str, name: str, password: str) -> None:
    await check_setup_link(site, token)
    admin = await new_account(name, password, Role.ADMIN)

    def add_first(change: Change) -> None:
        if not admins.is_setup_link(change.db, digest(token), change.now):
            raise NotFound(_SPENT_LINK)
        _add(change, admin)
        change.log("Became the first admin, with the set-up link.")

    await make_change(site, Actor(admin.name, NOBODY), add_first)


async def new_account(name: str, password: str, role: Role) -> Admin:
    name = read_name(name)
    return Admin(name_key(name), name, await passwords.hash_new(password), role)


def read_name(typed: str) -> str:
    name = _tidy(typed)
    marks_removed = "".join(ch for ch in name if not unicodedata.category(ch).startswith("M"))
    if len(name) > MAX_NAME_LENGTH or not re.fullmatch(r"\w[\w .@+'’-]*", marks_removed):
        raise Refusal(f"A name has 1 to {MAX_NAME_LENGTH} letters, digits, spaces or any of . @ + ' - _")
    return name


def _add(change: Change, admin: Admin) -> None:
    if namesake := find_admin(change.db, admin.name):
        holder = "an admin" if namesake.role is Role.ADMIN else "a maker"
        raise Refusal(f"There is already {holder} called {namesake.name}.")
    admins.add(change.db, admin)


def _existing(change: Change, name: str) -> Admin:
    if admin := find_admin(change.db, name):
        return admin
    raise NotFound(f"There is no admin called {name[:MAX_NAME_LENGTH]!r}, and no maker.")
