"""Count corrections to shipped days"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("shipped_days", sa.Column("corrections", sa.Integer(), nullable=False, server_default="0"))
