"""Add which of a board's free words nobody has said to fit"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("boards", sa.Column("near", sa.JSON(), nullable=False, server_default="[]"))
