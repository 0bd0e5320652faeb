"""Add the site's own choices"""

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    pass
