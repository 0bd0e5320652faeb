"""What the calendar must remember so that the owner's choices can be changed without loss."""

from sqlalchemy import JSON, Boolean, Column, Date, String, Table

from crumble.storage.schema.base import metadata

# Boards that the choices keep off the calendar. Nobody has played them. They are apart from `boards` so that
# no query can serve or list one by mistake.
hidden_boards = Table(
    "hidden_boards",
    metadata,
    Column("day", Date, primary_key=True),
    Column("source", String, primary_key=True),
    Column("id", String, nullable=False),
    Column("difficulty", String, nullable=False),
    Column("reviewed", Boolean, nullable=False),
    Column("board", JSON, nullable=False),
)

# Days that had no board while encores were off. They break no streak, whatever board they are given later.
blank_days = Table("blank_days", metadata, Column("day", Date, primary_key=True))

# The earliest day that was not yet over everywhere, at each change to the calendar's choices.
calendar_changes = Table("calendar_changes", metadata, Column("day", Date, primary_key=True))
