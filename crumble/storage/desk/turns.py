"""Changes at the desk are rare and touch many rows, so they take turns. Players' moves never wait for one."""

from sqlalchemy import Connection, func, select

_DESK_LOCK = 0x6465736B


def take_turn(connection: Connection) -> None:
    """Wait for any other such change, and hold off the next until this transaction ends."""
    if connection.dialect.name == "postgresql":  # SQLite has one writer already
        connection.execute(select(func.pg_advisory_xact_lock(_DESK_LOCK)))
