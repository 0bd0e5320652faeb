"""Refusing, with the fix, a database that would otherwise fail later and obscurely."""

import logging
import sqlite3
from ipaddress import ip_address
from typing import Any

from sqlalchemy import Connection, text

from crumble.errors import Refusal
from crumble.storage import migrations
from crumble.storage.connections import connected, parse_url, sqlite_file

log = logging.getLogger(__name__)

OLDEST_SQLITE = (3, 35)  # the first with RETURNING


def check_database(url: str) -> None:
    if sqlite_file(url):
        _check_sqlite_version()
        return
    # Left to take SQL_ASCII from the server, the driver gives bytes for text, and no query could be read.
    readable = parse_url(url).update_query_dict({"client_encoding": "utf8"})
    with connected(readable.render_as_string(hide_password=False)) as engine, engine.connect() as connection:
        is_new = migrations.revision_of(connection) is None
        _check_encoding(connection, is_new)
        if is_new:
            _check_right_to_create(connection)
        _check_encryption(connection)


def _check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal(
            f"Crumble needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Upgrade the system's SQLite library, or use a Python that brings its "
            "own, such as one from `uv python install`."
        )


def _check_encoding(connection: Connection, is_new: bool) -> None:
    encoding, user = connection.execute(text("SELECT current_setting('server_encoding'), current_user")).one()
    if encoding == "UTF8":
        return
    fault = (
        f"This PostgreSQL database is in {encoding}, but titles and names need UTF8. Make another with "
        f"`createdb --owner {user} --encoding UTF8 --locale C --template template0 NAME`."
    )
    if is_new:
        raise Refusal(fault)
    fault += " Move the site into it with pg_dump."
    if encoding == "SQL_ASCII":
        raise Refusal(fault)
    log.warning(fault)  # it holds a site that works until someone uses a letter that the encoding lacks


def _check_right_to_create(connection: Connection) -> None:
    query = "SELECT has_schema_privilege(current_schema, 'CREATE'), current_user, current_database()"
    allowed, user, database = connection.execute(text(query)).one()
    if not allowed:
        raise Refusal(
            f"The PostgreSQL user {user} may not create tables in the database {database}. "
            f'As its administrator, run: ALTER DATABASE "{database}" OWNER TO "{user}"'
        )


def _check_encryption(connection: Connection) -> None:
    """Unless it is told otherwise, libpq meets any trouble with TLS by silently doing without."""
    driver: Any = connection.connection.driver_connection
    address = driver.info.hostaddr  # empty for a Unix socket
    by_choice = "sslmode" in connection.engine.url.query or "sslmode" in driver.info.get_parameters()
    if _is_remote(address) and not (driver.pgconn.ssl_in_use or by_choice):
        log.warning(
            "The connection to PostgreSQL at %s is not encrypted. Add ?sslmode=verify-full&sslrootcert=FILE "
            "to CRUMBLE_DATABASE_URL to insist on TLS, or ?sslmode=disable if the network is private.",
            address,
        )


def _is_remote(address: str) -> bool:
    return bool(address) and not ip_address(address).is_loopback
