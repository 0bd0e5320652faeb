"""Draft the migration that takes the schema to what crumble/storage/schema now says.

python scripts/new_migration.py "Add appeals"
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command

from crumble.resources import MIGRATIONS
from crumble.storage import migrations
from crumble.storage.connections import connect


def main(message: str) -> None:
    number = f"{len(list(MIGRATIONS.glob('versions/*.py'))) + 1:04}"
    with (
        TemporaryDirectory() as folder,
        migrations.exclusive_transaction(connect(f"sqlite:///{Path(folder) / 'draft'}")) as db,
    ):
        migrations.migrate(db)
        command.revision(migrations.alembic_config(db), message, autogenerate=True, rev_id=number)
    [draft] = MIGRATIONS.glob(f"versions/{number}_*.py")
    # A migration must not import the tables' own types, which may change after it is written.
    text = draft.read_text().replace("crumble.storage.schema.base.Moment", "sa.DateTime")
    draft.write_text(re.sub(r" *# ###.*\n", "", text))


if __name__ == "__main__":
    main(sys.argv[1])
