"""Add sets"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("jobs", sa.Column("set_drafts", sa.JSON(), nullable=False, server_default="[]"))
