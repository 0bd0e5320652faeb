"""Putting a kept SQL dump of a site back into a database of either kind, at the schema that it had."""

import sqlite3
from contextlib import closing

from alembic import command
from sqlalchemy import MetaData, func, insert, select

from crumble.storage import migrations
from crumble.storage.connections import connected, sqlite_file


def unpack(kept, path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(kept.read_text(encoding="utf-8"))
    return path


def unpack_into(kept, url, scratch):
    """Nothing is migrated, so that the later migrations run on that kind of database itself."""
    if path := sqlite_file(url):
        unpack(kept, path)
        return
    with (
        connected(f"sqlite:///{unpack(kept, scratch)}") as sqlite,
        connected(url) as postgres,
        sqlite.connect() as source,
        migrations.exclusive_transaction(postgres) as target,
    ):
        command.upgrade(migrations.alembic_config(target), migrations.revision_of(source))
        then = MetaData()
        then.reflect(target, only=lambda name, _: name != "alembic_version")
        for table in then.sorted_tables:
            if rows := [row._asdict() for row in source.execute(select(table))]:
                target.execute(insert(table), rows)
            if (key := table.autoincrement_column) is not None:
                target.execute(
                    select(func.setval(func.pg_get_serial_sequence(table.name, key.name), func.max(key)))
                )
