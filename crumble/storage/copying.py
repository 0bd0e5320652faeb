"""Copying every table from one database to another of the same schema, of either kind."""

from sqlalchemy import JSON, Connection, Table, column, delete, exists, func, insert, select, table, text

from crumble.storage.schema.play import boards
from crumble.storage.stored_boards import Source
from crumble.storage.whole_schema import metadata

ROWS_AT_A_TIME = 5_000
# A server fills these tables just by being started, upgraded and visited, so rows in them are no sign of use.
_FILLED_BY_ITSELF = {
    "boards",
    "day_numbers",
    "past_days",
    "https_start",
    "shipped_days",
    "setup_links",
    "throttles",
    "forgiven",
    "audit_log",
}


def has_been_used(connection: Connection) -> bool:
    """Whether it holds anything that a player or an admin would miss."""
    signs = [
        exists().select_from(its) for name, its in metadata.tables.items() if name not in _FILLED_BY_ITSELF
    ]
    signs.append(exists().where(boards.c.source == Source.ADMIN.value))
    return any(connection.execute(select(*signs)).one())


def copy_tables(source: Connection, target: Connection) -> dict[str, int]:
    """Replace all that the target holds. Returns the number of rows in each table."""
    for each in reversed(metadata.sorted_tables):
        target.execute(delete(each))
    copied = {each.name: _copy_rows(each, source, target) for each in metadata.sorted_tables}
    if target.dialect.name == "postgresql":
        _carry_on_numbering(source, target)
    return copied


def _copy_rows(original: Table, source: Connection, target: Connection) -> int:
    # Left to itself, the JSON type would store a missing value as the JSON text `null`.
    columns = [
        column(its.name, JSON(none_as_null=bool(its.nullable)) if isinstance(its.type, JSON) else its.type)
        for its in original.columns
    ]
    adding = insert(table(original.name, *columns))
    query = select(original).order_by(*original.primary_key).execution_options(yield_per=ROWS_AT_A_TIME)
    total = 0
    for rows in source.execute(query).mappings().partitions():
        target.execute(adding, [dict(row) for row in rows])
        total += len(rows)
    return total


def _carry_on_numbering(source: Connection, target: Connection) -> None:
    """Start each sequence after the last id that SQLite gave out, even if that row has since gone."""
    given_out = {row.name: row.seq for row in source.execute(text("SELECT name, seq FROM sqlite_sequence"))}
    for each in metadata.sorted_tables:
        if (key := each.autoincrement_column) is not None:
            last = max(given_out.get(each.name, 0), target.scalar(select(func.max(key))) or 0)
            target.execute(
                select(func.setval(func.pg_get_serial_sequence(each.name, key.name), last + 1, False))
            )
