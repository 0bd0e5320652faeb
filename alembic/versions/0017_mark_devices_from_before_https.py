"""Mark the devices from before HTTPS, and keep the days that a link set aside"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "https_start",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_https_start")),
    )
    op.add_column(
        "devices", sa.Column("before_https", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    op.add_column("last_links", sa.Column("set_aside_days", sa.JSON(), nullable=False, server_default="[]"))
