"""Number boards rather than days, and keep every number and streak that readers have seen"""

from datetime import UTC, date, timedelta

import sqlalchemy as sa
from alembic import context, op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column(
        "owner_choices", sa.Column("first_number", sa.Integer(), nullable=False, server_default="1")
    )
    op.add_column("owner_choices", sa.Column("undo_numbers", sa.JSON(), nullable=True))
    day_numbers = op.create_table(
        "day_numbers",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_day_numbers")),
    )

    db, now = op.get_bind(), context.config.attributes["clock"]().astimezone(UTC)
    boards, choices, past_days = (
        sa.Table(name, sa.MetaData(), autoload_with=db) for name in ("boards", "owner_choices", "past_days")
    )
    chosen = db.execute(sa.select(choices.c.first_day, choices.c.encores)).first()
    first_day, encores = chosen or (date(2026, 1, 1), True)
    last_live, first_not_over = (now + timedelta(hours=14)).date(), (now - timedelta(hours=12)).date()
    out = set(db.scalars(sa.select(boards.c.day).where(boards.c.day <= last_live)))
    op.bulk_insert(day_numbers, [{"day": day, "number": (day - first_day).days + 1} for day in out])

    # With encores on, a day that nobody asked for has no row, but it was not blank.
    if encores and out:
        days = {min(out) + timedelta(days=offset) for offset in range((first_not_over - min(out)).days)}
        unasked = days - out - set(db.scalars(sa.select(past_days.c.day)))
        op.bulk_insert(past_days, [{"day": day, "was_blank": False} for day in unasked])
