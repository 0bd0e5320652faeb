"""Add rematches, the owners of seats, and which moves the computer made"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("loose_ends_tables", sa.Column("rematch_of", sa.String(), nullable=True))
    op.create_index(op.f("ix_loose_ends_tables_rematch_of"), "loose_ends_tables", ["rematch_of"])
    op.add_column(
        "loose_ends_moves", sa.Column("by_stand_in", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column(
        "loose_ends_seats", sa.Column("owner", sa.String(), server_default="person", nullable=False)
    )

    # Nothing recorded how the computer came by a seat, so each that it has to itself counts as its own.
    op.execute(
        "UPDATE loose_ends_seats SET owner = 'computer' WHERE player_id IS NULL AND strength IS NOT NULL"
    )
    # An empty seat at a finished table was a person's, who has left.
    op.execute(
        "UPDATE loose_ends_seats SET owner = 'invited' WHERE player_id IS NULL AND strength IS NULL "
        "AND table_id IN (SELECT id FROM loose_ends_tables WHERE NOT finished)"
    )
