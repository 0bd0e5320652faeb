"""Admins, their sign-ins, and the links that make the first of them."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from crumble.storage.tables.base import upsert
from crumble.storage.tables.desk import admins, setup_links, sign_ins


class Admin(NamedTuple):
    key: str
    name: str
    password_hash: str


class SignIn(NamedTuple):
    token_hash: str
    name: str
    begun_at: datetime
    expires_at: datetime


_SIGN_INS = select(
    sign_ins.c.token_hash, admins.c.name, sign_ins.c.begun_at, sign_ins.c.expires_at
).select_from(sign_ins.join(admins))


def find(connection: Connection, key: str) -> Admin | None:
    row = connection.execute(select(admins).where(admins.c.key == key)).first()
    return Admin(*row) if row else None


def names(connection: Connection) -> list[str]:
    return list(connection.scalars(select(admins.c.name).order_by(admins.c.key)))


def add(connection: Connection, admin: Admin) -> bool:
    """False if the name is taken. Once there is an admin, no set-up link works."""
    connection.execute(delete(setup_links))
    adding = upsert(connection.dialect.name, admins).on_conflict_do_nothing().returning(admins.c.key)
    return connection.scalar(adding, admin._asdict()) is not None


def set_password(connection: Connection, key: str, password_hash: str, keeping: str = "") -> None:
    """Ends all of the admin's sign-ins, except the one to keep."""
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
