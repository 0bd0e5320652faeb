"""Refusing, with the fix, a database that would otherwise fail later and obscurely."""

import logging
import sqlite3

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import OperationalError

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
    with connected(readable.render_as_string(hide_password=False)) as engine, _connect(engine) as connection:
        is_new = migrations.revision_of(connection) is None
        _check_encoding(connection, is_new)
        if is_new:
            _check_right_to_create(connection)


def _connect(engine: Engine) -> Connection:
    try:
        return engine.connect()
    except OperationalError as error:
        if "does not support SSL" not in str(error.orig):
            raise
        raise Refusal(
            "That PostgreSQL server offers no TLS, so passwords and games would cross the network in the "
            "clear. Turn its `ssl` on or, if the network is private, put ?sslmode=disable in the URL."
        ) from None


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
