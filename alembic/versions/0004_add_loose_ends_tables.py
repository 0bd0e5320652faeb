"""Add Loose Ends tables"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "loose_ends_tables",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("deal", sa.String(), nullable=False),
        sa.Column("explain_yourself", sa.Boolean(), nullable=False),
        sa.Column("begun_at", sa.DateTime(), nullable=False),
        sa.Column("moved_at", sa.DateTime(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_loose_ends_tables")),
    )
    op.create_table(
        "loose_ends_moves",
        sa.Column("table_id", sa.String(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("move", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"],
            ["loose_ends_tables.id"],
            name=op.f("fk_loose_ends_moves_table_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("table_id", "turn", name=op.f("pk_loose_ends_moves")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "loose_ends_seats",
        sa.Column("table_id", sa.String(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("strength", sa.String(), nullable=True),
        sa.Column("arrival", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_loose_ends_seats_player_id")),
        sa.ForeignKeyConstraint(
            ["table_id"],
            ["loose_ends_tables.id"],
            name=op.f("fk_loose_ends_seats_table_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("table_id", "seat", name=op.f("pk_loose_ends_seats")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("loose_ends_seats", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_loose_ends_seats_player_id"), ["player_id"], unique=False)
