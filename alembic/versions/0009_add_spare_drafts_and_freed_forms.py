"""Add spare drafts and freed forms"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

drafts = sa.table(
    "drafts", sa.column("id"), sa.column("board", sa.JSON), sa.column("origin"), sa.column("spare")
)


def upgrade() -> None:
    op.add_column("drafts", sa.Column("freed_forms", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("drafts", sa.Column("spare", sa.Boolean(), nullable=False, server_default=sa.false()))

    # Drafts did not record where their board came from. But the audit log names every board that an admin
    # published, moved or retitled, so a displaced board that it does not name was shipped, or an encore.
    connection = op.get_bind()
    log = "\n".join(connection.scalars(sa.text("SELECT what FROM audit_log")))
    for draft in connection.execute(sa.select(drafts).where(drafts.c.origin.like("Displaced from %"))).all():
        title = draft.board["theme"]
        if not any(f"{verb} “{title}”" in log for verb in ("Published", "Moved", "to")):
            connection.execute(sa.update(drafts).where(drafts.c.id == draft.id).values(spare=True))
