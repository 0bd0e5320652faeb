"""Add makers"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("admins", sa.Column("role", sa.String(), nullable=False, server_default="admin"))
    for table, on_removal in (("drafts", "SET NULL"), ("jobs", "CASCADE")):
        with op.batch_alter_table(table, table_kwargs={"sqlite_autoincrement": True}) as batch:
            batch.add_column(sa.Column("owner", sa.String(), nullable=True))
            batch.create_index(op.f(f"ix_{table}_owner"), ["owner"])
            batch.create_foreign_key(
                op.f(f"fk_{table}_owner"), "admins", ["owner"], ["key"], ondelete=on_removal
            )
    op.create_table(
        "maker_rulings",
        sa.Column("owner", sa.String(), nullable=False),
        sa.Column("theme_key", sa.String(), nullable=False),
        sa.Column("word", sa.String(), nullable=False),
        sa.Column("fits", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner"], ["admins.key"], name=op.f("fk_maker_rulings_owner"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("owner", "theme_key", "word", name=op.f("pk_maker_rulings")),
    )
    op.create_table(
        "invitations",
        sa.Column("token_hash", sa.String(), nullable=False),
        sa.Column("invitee", sa.String(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.Column("accepted_as", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("token_hash", name=op.f("pk_invitations")),
    )
