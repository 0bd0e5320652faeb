"""Admins and makers, their sign-ins, and the links that make the first admin."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, true, update

from crumble.owners import ADMINS, Actor, Owner
from crumble.storage.schema.desk import admins, setup_links, sign_ins


class Role(StrEnum):
    ADMIN = "admin"
    MAKER = "maker"


class Admin(NamedTuple):
    """Anybody who can sign in at the desk, whatever their role."""

    key: str
    name: str
    password_hash: str
    role: Role


class SignIn(NamedTuple):
    token_hash: str
    name: str
    begun_at: datetime
    expires_at: datetime
    key: str
    role: str

    @property
    def actor(self) -> Actor:
        return Actor(self.name, ADMINS if self.role == Role.ADMIN else Owner(self.key))


_SIGN_INS = select(
    sign_ins.c.token_hash,
    admins.c.name,
    sign_ins.c.begun_at,
    sign_ins.c.expires_at,
    admins.c.key,
    admins.c.role,
).select_from(sign_ins.join(admins))


def find(connection: Connection, key: str) -> Admin | None:
    row = connection.execute(select(admins).where(admins.c.key == key)).first()
    return Admin(row.key, row.name, row.password_hash, Role(row.role)) if row else None


def names(connection: Connection, role: Role | None = Role.ADMIN) -> list[str]:
    """The names of those with a role, or with none, everybody's."""
    query = select(admins.c.name).where(admins.c.role == role.value if role else true())
    return list(connection.scalars(query.order_by(admins.c.key)))


def add(connection: Connection, admin: Admin) -> None:
    """Store an account whose name is free. Once there is an admin, no set-up link works."""
    if admin.role is Role.ADMIN:
        connection.execute(delete(setup_links))
    connection.execute(insert(admins), admin._asdict() | {"role": admin.role.value})


def set_password(connection: Connection, key: str, password_hash: str, keeping: str) -> None:
    """Store a new password, and end all the account's sign-ins except the one to keep."""
    connection.execute(update(admins).where(admins.c.key == key).values(password_hash=password_hash))
    connection.execute(delete(sign_ins).where(sign_ins.c.admin_key == key, sign_ins.c.token_hash != keeping))


def remove(connection: Connection, key: str) -> None:
    connection.execute(delete(admins).where(admins.c.key == key))


def add_sign_in(connection: Connection, token_hash: str, key: str, now: datetime, until: datetime) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.expires_at <= now))
    row = {"token_hash": token_hash, "admin_key": key, "begun_at": now, "expires_at": until}
    connection.execute(insert(sign_ins), row)


def find_sign_in(connection: Connection, token_hash: str, now: datetime) -> SignIn | None:
    query = _SIGN_INS.where(sign_ins.c.token_hash == token_hash, sign_ins.c.expires_at > now)
    row = connection.execute(query).first()
    return SignIn(*row) if row else None


def current_sign_ins(connection: Connection, now: datetime) -> list[SignIn]:
    query = _SIGN_INS.where(sign_ins.c.expires_at > now).order_by(sign_ins.c.begun_at.desc())
    return [SignIn(*row) for row in connection.execute(query)]


def end_sign_in(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.token_hash == token_hash))


def add_setup_link(connection: Connection, token_hash: str, now: datetime, until: datetime) -> None:
    connection.execute(delete(setup_links).where(setup_links.c.expires_at <= now))
    connection.execute(insert(setup_links), {"token_hash": token_hash, "expires_at": until})


def is_setup_link(connection: Connection, token_hash: str, now: datetime) -> bool:
    query = select(setup_links).where(setup_links.c.token_hash == token_hash, setup_links.c.expires_at > now)
    return connection.execute(query).first() is not None
