"""Add boards shared by link"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "shared_links",
        sa.Column("id", Id, nullable=False),
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("owner", sa.String(), nullable=True),
        sa.Column("no_decoys", sa.Boolean(), nullable=False),
        sa.Column("asks_names", sa.Boolean(), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("code_changed_at", sa.DateTime(), nullable=True),
        sa.Column("first_draft_id", Id, nullable=True),
        sa.ForeignKeyConstraint(
            ["owner"], ["admins.key"], name=op.f("fk_shared_links_owner"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_shared_links")),
        sa.UniqueConstraint("code", name=op.f("uq_shared_links_code")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "player_names",
        sa.Column("id", Id, nullable=False),
        sa.Column("link_id", Id, nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["link_id"], ["shared_links.id"], name=op.f("fk_player_names_link_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_player_names_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_player_names")),
        sa.UniqueConstraint("link_id", "player_id", name=op.f("uq_player_names_link_id_player_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_player_names_player_id"), "player_names", ["player_id"])
    with op.batch_alter_table("boards") as boards:
        boards.alter_column("day", existing_type=sa.Date(), nullable=True)
        boards.add_column(sa.Column("link_id", Id, nullable=True))
        boards.add_column(sa.Column("place", sa.Integer(), nullable=True))
        boards.add_column(sa.Column("code", sa.String(), nullable=True))
        boards.create_foreign_key(op.f("fk_boards_link_id"), "shared_links", ["link_id"], ["id"])
        boards.create_unique_constraint(op.f("uq_boards_code"), ["code"])
        boards.create_index(op.f("ix_boards_link_id"), ["link_id"])
