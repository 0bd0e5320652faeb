"""Add the owner's choices and pictures"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "owner_choices",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("shipped_boards", sa.Boolean(), nullable=False),
        sa.Column("encores", sa.Boolean(), nullable=False),
        sa.Column("loose_ends", sa.Boolean(), nullable=False),
        sa.Column("accent", sa.String(), nullable=False),
        sa.Column("home_link", sa.String(), nullable=False),
        sa.Column("logo", sa.String(), nullable=False),
        sa.Column("undo", sa.JSON(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_owner_choices")),
    )
    op.create_table(
        "owner_pictures",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("png", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_owner_pictures")),
    )
