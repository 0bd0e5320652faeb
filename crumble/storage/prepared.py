"""Statements that run on every move, for which SQLAlchemy's work would cost more than the database's.

Without this, a move on SQLite takes 1.3 times the processor time.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Insert, Select, Update
from sqlalchemy.exc import DBAPIError

Statement = Select[*tuple[Any, ...]] | Insert | Update
Rows = Sequence[Sequence[Any]]

BATCH = "crumble.batch"
"""Where a connection's `info` holds its `statement_batches.Batch`, during a batched transaction."""


class _Compiled(NamedTuple):
    sql: str
    converters: Sequence[tuple[str, Callable[[Any], Any]]]
    order: Sequence[str] | None
    """For a driver that takes its values by position."""
    returns_rows: bool
    constants: dict[str, Any]
    """The values that are written into the statement itself."""


class Prepared:
    """Compiled once, and run straight on the driver.

    Give a statement, or a function from a dialect's name to one, and the columns that it sets. Results come
    back as the driver gives them, so select only integers and text.
    """

    def __init__(self, statement: Statement | Callable[[str], Statement], *keys: str) -> None:
        self._statement, self._keys = statement, list(keys)
        self._by_dialect: dict[str, _Compiled] = {}

    def __call__(self, connection: Connection, **values: Any) -> Rows:
        dialect = connection.dialect
        compiled = self._by_dialect.get(dialect.name) or self._compile(dialect)
        sql, converters, order, returns_rows, constants = compiled
        values = constants | values
        for name, convert in converters:
            values[name] = convert(values[name])
        if batch := connection.info.get(BATCH):
            batch.add(sql, values)
            return batch.send() if returns_rows else []
        try:
            cursor = connection.connection.cursor()
            cursor.execute(sql, [values[name] for name in order] if order else values)
            return cursor.fetchall() if returns_rows else []
        except dialect.loaded_dbapi.Error as error:
            raise DBAPIError.instance(sql, None, error, dialect.loaded_dbapi.Error) from error

    def _compile(self, dialect: Dialect) -> _Compiled:
        statement = self._statement(dialect.name) if callable(self._statement) else self._statement
        compiled = statement.compile(dialect=dialect, column_keys=self._keys)
        binds = {name: bind for bind, name in compiled.bind_names.items()}  # a name may be used twice
        converters = [
            (name, converter)
            for name, bind in binds.items()
            if (converter := bind.type.dialect_impl(dialect).bind_processor(dialect))
        ]
        returns_rows = bool(statement.exported_columns)
        constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._by_dialect[dialect.name] = _Compiled(
            str(compiled), converters, compiled.positiontup, returns_rows, constants
        )
        return self._by_dialect[dialect.name]
