"""Add bylines, notes, hidden boards and blank days"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    for name in ("byline", "note"):
        op.add_column("boards", sa.Column(name, sa.String(), nullable=False, server_default=""))
    op.create_table(
        "hidden_boards",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("difficulty", sa.String(), nullable=False),
        sa.Column("reviewed", sa.Boolean(), nullable=False),
        sa.Column("board", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("day", "source", name=op.f("pk_hidden_boards")),
    )
    for name in ("blank_days", "calendar_changes"):
        op.create_table(
            name,
            sa.Column("day", sa.Date(), nullable=False),
            sa.PrimaryKeyConstraint("day", name=op.f(f"pk_{name}")),
        )
