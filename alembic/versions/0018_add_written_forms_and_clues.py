"""Add written forms and clues to boards, and a link's choice of what its players see"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("boards", sa.Column("annotated", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("shared_links", sa.Column("shows", sa.String(), nullable=False, server_default="neither"))
    op.add_column(
        "shared_links", sa.Column("small_letters", sa.Boolean(), nullable=False, server_default=sa.false())
    )
