"""Statements that run on every move, for which SQLAlchemy's work would cost several times SQLite's."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, cast

from sqlalchemy import Connection, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

Statement = Select[*tuple[Any, ...]] | Insert | Update

_SQLITE = sqlite.dialect(paramstyle="named")


class Prepared:
    """Compiled once for SQLite, and run straight on its driver. PostgreSQL takes the ordinary way.

    Give a statement, or a function from a dialect's name to one, and the columns that it sets. Results come
    back as the driver gives them, so select only integers and text.
    """

    def __init__(self, statement: Statement | Callable[[str], Statement], *keys: str) -> None:
        for_dialect = statement if callable(statement) else lambda _: statement
        self._statement = for_dialect("postgresql")
        compiled = for_dialect("sqlite").compile(dialect=_SQLITE, column_keys=list(keys))
        self._sql = str(compiled)
        self._converters: dict[str, Callable[[Any], Any]] = {
            name: converter
            for name, bind in compiled.binds.items()
            if (converter := bind.type.dialect_impl(_SQLITE).bind_processor(_SQLITE))
        }

    def __call__(self, connection: Connection, **values: Any) -> Sequence[Sequence[Any]]:
        if connection.dialect.name != "sqlite":
            result = connection.execute(self._statement, values)
            return result.all() if result.returns_rows else []
        for name, convert in self._converters.items():
            values[name] = convert(values[name])
        driver = cast(sqlite3.Connection, connection.connection.dbapi_connection)
        try:
            return driver.execute(self._sql, values).fetchall()
        except sqlite3.Error as error:
            raise DBAPIError.instance(self._sql, None, error, sqlite3.Error) from error
