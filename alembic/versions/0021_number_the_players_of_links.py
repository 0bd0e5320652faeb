"""Give everyone who has joined a link a row, with a number that stays and the code that they came in by"""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("shared_links", sa.Column("joined", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("player_names", sa.Column("number", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("player_names", sa.Column("code", sa.String(), nullable=False, server_default=""))
    # In this order, each gets the number that Results last showed.
    op.execute("""
        INSERT INTO player_names (link_id, player_id, name)
        SELECT DISTINCT boards.link_id, games.player_id, ''
        FROM games JOIN boards ON boards.id = games.board_id
        WHERE boards.link_id IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM player_names AS named
            WHERE named.link_id = boards.link_id AND named.player_id = games.player_id)
        ORDER BY 1, 2""")
    op.execute("""
        UPDATE player_names SET number = ranked.number
        FROM (SELECT id, row_number() OVER (PARTITION BY link_id ORDER BY id) AS number
              FROM player_names) AS ranked
        WHERE ranked.id = player_names.id""")
    op.execute("""
        UPDATE shared_links
        SET joined = (SELECT count(*) FROM player_names WHERE link_id = shared_links.id)""")
    op.execute("""
        UPDATE player_names SET code = link.code FROM shared_links AS link
        WHERE link.id = player_names.link_id AND (link.code_changed_at IS NULL OR EXISTS (
            SELECT 1 FROM games JOIN boards ON boards.id = games.board_id
            WHERE boards.link_id = link.id AND games.player_id = player_names.player_id
            AND games.begun_at > link.code_changed_at))""")
    op.drop_column("shared_links", "code_changed_at")
