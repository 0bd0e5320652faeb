"""Add spare drafts and freed forms"""

from datetime import datetime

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

    # Drafts did not record where their board came from. But the audit log has every board that an admin put
    # on a day, and whatever the first of those displaced was shipped, or an encore.
    connection = op.get_bind()
    log: list[str] = list(connection.scalars(sa.text("SELECT what FROM audit_log ORDER BY id")))
    placed = [entry for entry in log if entry.startswith(("Published “", "Moved “"))]
    for draft in connection.execute(sa.select(drafts).where(drafts.c.origin.like("Displaced from %"))).all():
        day = datetime.strptime(draft.origin, "Displaced from %d %B %Y").date()  # noqa: DTZ007
        on_its_day = [entry for entry in placed if f"” for {day}" in entry or entry.endswith(f" to {day}.")]
        if on_its_day and f"in place of “{draft.board['theme']}”" in on_its_day[0]:
            connection.execute(sa.update(drafts).where(drafts.c.id == draft.id).values(spare=True))
