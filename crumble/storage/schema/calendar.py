"""What the calendar must remember, so that changing it does not rewrite anybody's past."""

from sqlalchemy import Boolean, Column, Date, Integer, Table

from crumble.storage.schema.base import metadata

# Whether a day had a board at the time. Streaks go by this, whatever the day has gained or lost since.
past_days = Table(
    "past_days",
    metadata,
    Column("day", Date, primary_key=True),
    Column("was_blank", Boolean, nullable=False),
)

# The numbers of the boards that were out when the calendar was last changed. Later ones follow from these.
day_numbers = Table(
    "day_numbers",
    metadata,
    Column("day", Date, primary_key=True),
    Column("number", Integer, nullable=False),
)
