from sqlalchemy import select

from crumble.storage.connections import connected
from crumble.storage.whole_schema import metadata


def contents(database_url):
    """Every row of every table, in a form that compares across the two kinds of database."""
    with connected(database_url) as engine, engine.connect() as db:
        return {
            name: sorted(repr(tuple(row)) for row in db.execute(select(table)))
            for name, table in metadata.tables.items()
        }
