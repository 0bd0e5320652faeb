"""Keep the list that a draft was made from, and each owner's past lists"""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("drafts", sa.Column("made_from", sa.JSON(), nullable=True))
    # A spreadsheet's jobs of the last week still know their drafts.
    op.execute("UPDATE drafts SET made_from = (SELECT request FROM jobs WHERE draft_id = drafts.id LIMIT 1)")
    op.create_table(
        "past_lists",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("owner", sa.String(), nullable=True),
        sa.Column("theme_key", sa.String(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("request", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner"], ["admins.key"], name=op.f("fk_past_lists_owner"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_past_lists")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_past_lists_theme_key"), "past_lists", ["theme_key"])
