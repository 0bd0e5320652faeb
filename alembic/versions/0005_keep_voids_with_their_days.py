"""Keep voids with their days"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "voided_days",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_voided_days")),
    )
    op.execute("INSERT INTO voided_days (day, reason) SELECT day, '' FROM boards WHERE voided")
    op.drop_column("boards", "voided")
