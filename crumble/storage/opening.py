"""Choosing how to reach a database, from its URL."""

import sys

from crumble.storage.connections import sqlite_file
from crumble.storage.database import Database, PostgresDatabase, SQLiteDatabase


def open_database(url: str) -> Database:
    if sqlite_file(url):
        return SQLiteDatabase(url)
    if sys.platform == "win32":  # where the driver cannot share the usual event loop
        return PostgresDatabase(url)
    from crumble.storage.quick_postgres import QuickPostgresDatabase  # it needs the optional driver

    return QuickPostgresDatabase(url)
