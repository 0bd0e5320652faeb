"""Keep boards that have left the calendar beside the rest, and remember how each past day went"""

import json
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("boards", sa.Column("former_day", sa.Date(), nullable=True))
    op.add_column("boards", sa.Column("hidden", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index(op.f("ix_boards_former_day"), "boards", ["former_day"])
    _move_hidden_boards(op.get_bind())
    op.drop_table("hidden_boards")

    op.create_table(
        "past_days",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("was_blank", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_past_days")),
    )
    op.execute("INSERT INTO past_days SELECT day, TRUE FROM blank_days")
    op.drop_table("blank_days")
    op.drop_table("calendar_changes")


def _move_hidden_boards(db: sa.Connection) -> None:
    boards, hidden = (sa.Table(name, sa.MetaData(), autoload_with=db) for name in ("boards", "hidden_boards"))
    taken, rows = set(db.scalars(sa.select(boards.c.id))), []
    for old in db.execute(sa.select(hidden)).all():
        # An admin may have published the very same board on its day while it was hidden.
        its_id = _digest([old.id, old.source]) if old.id in taken else old.id
        taken.add(its_id)
        grid = old.board["rows"]
        rows.append(
            {"byline": "", "note": "", "annotated": [], "near": []}
            | old.board
            | {"id": its_id, "revision": its_id, "lineage": _digest(min(grid, [row[::-1] for row in grid]))}
            | {"source": old.source, "difficulty": old.difficulty, "reviewed": old.reviewed}
            | {"former_day": old.day, "hidden": True, "code": f"{old.day}-{its_id}"}
        )
    if rows:
        db.execute(sa.insert(boards), rows)


def _digest(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:16]
