"""Which shipped boards this database has been offered."""

from datetime import date

from sqlalchemy import Connection, insert, select

from crumble.storage.boards import Published, add_where_free
from crumble.storage.tables.shipped import shipped_days


def offered_shipped_days(connection: Connection) -> set[date]:
    return set(connection.scalars(select(shipped_days.c.day)))


def offer_shipped(connection: Connection, new_boards: list[Published]) -> None:
    if new_boards:
        add_where_free(connection, new_boards)
        connection.execute(insert(shipped_days), [{"day": published.day} for published in new_boards])
