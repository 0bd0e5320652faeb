"""The lock that lets only one change at the desk run at a time.

Such changes are rare and touch many rows, so one lock is simpler than many. Players' moves do not take it.
On SQLite they still wait for a change, because the database has only one writer.
"""

from sqlalchemy import Connection, func, select

_DESK_LOCK = 0x6465736B  # "desk"


def lock_desk(connection: Connection) -> None:
    """Wait for any other change at the desk, and hold off the next until this transaction ends."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_DESK_LOCK)))
