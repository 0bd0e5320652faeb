"""Keep a set's drafts together"""

import re

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column("drafts", sa.Column("set_key", sa.String(), nullable=False, server_default=""))
    op.add_column("drafts", sa.Column("set_place", sa.Integer(), nullable=False, server_default="0"))
    db = op.get_bind()
    mark = sa.text(
        "UPDATE drafts SET set_key = :key, set_place = :place, origin = 'From a list' WHERE id = :id"
    )
    for draft_id, origin in db.execute(sa.text("SELECT id, origin FROM drafts")).all():
        if found := re.fullmatch(r"Board (\d+) of (\d+) in a set", origin):
            # A set's drafts were stored together, so their ids run on from one another.
            place = int(found[1])
            db.execute(mark, {"id": draft_id, "key": f"{found[2]} after {draft_id - place}", "place": place})
