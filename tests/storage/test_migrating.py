import shutil
import sys
from stat import S_IMODE

import pytest
from alembic import command
from sqlalchemy import inspect, text

from crumble.errors import Refusal
from crumble.resources import MIGRATIONS
from crumble.services.site import prepare_database
from crumble.settings import Settings
from crumble.storage import migrations
from crumble.storage.connections import connected, sqlite_file
from tests.helpers.table_contents import contents


@pytest.fixture
def next_release(tmp_path, monkeypatch, settings):
    """Adds a migration, given the lines of its `upgrade`."""

    def add(*lines):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "alembic")
        head = (
            f"from alembic import op\nrevision, down_revision = 'next', '{revision(settings.database_url)}'\n"
        )
        (folder / "versions/next.py").write_text(head + "def upgrade():\n    " + "\n    ".join(lines))
        monkeypatch.setattr(migrations, "MIGRATIONS", folder)

    return add


def revision(url):
    with connected(url) as engine, engine.connect() as db:
        return migrations.revision_of(db)


def backups_of(url):
    return [f"sqlite:///{path}" for path in sqlite_file(url).parent.glob("*.schema-*")]


def test_a_database_of_the_first_schema_is_brought_up_to_date(empty_database_url):
    with connected(empty_database_url) as engine, migrations.exclusive_transaction(engine) as db:
        command.upgrade(migrations.alembic_config(db), "0001")

    prepare_database(Settings(database_url=empty_database_url))

    with connected(empty_database_url) as engine, engine.connect() as db:
        assert not migrations.is_behind(db)


def test_a_database_from_a_newer_release_is_refused_untouched(settings, database_url):
    with connected(database_url) as engine, engine.connect() as db:
        if file := sqlite_file(database_url):
            db.execute(text("PRAGMA journal_mode = DELETE"))
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        db.execute(text("DELETE FROM shipped_days"))
        db.commit()
    before = contents(database_url), file and file.read_bytes()

    with pytest.raises(Refusal, match=r"newer release.*Upgrade Crumble"):
        prepare_database(settings)

    assert (contents(database_url), file and file.read_bytes()) == before


@pytest.mark.only_on("sqlite")
def test_sqlite_is_backed_up_before_a_migration_and_only_then(player, settings, database_url, next_release):
    player.hint()
    before, old_revision = contents(database_url), revision(database_url)
    prepare_database(settings)
    assert backups_of(database_url) == []

    next_release("op.execute('DELETE FROM moves')")
    prepare_database(settings)

    [backup] = backups_of(database_url)
    assert (contents(backup), revision(backup)) == (before, old_revision)
    assert (contents(database_url)["moves"], revision(database_url)) == ([], "next")


@pytest.mark.only_on("sqlite")
def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(player, settings, next_release):
    player.hint()

    next_release("with op.batch_alter_table('games', recreate='always'): pass")
    prepare_database(settings)

    assert player.game["mistakes"] == 1


def test_a_migration_that_fails_half_way_changes_nothing(settings, database_url, next_release):
    old_revision = revision(database_url)
    next_release("op.execute('DROP TABLE throttles')", "op.execute('DROP TABLE no_such_table')")

    with pytest.raises(Refusal, match="no_such_table"):
        prepare_database(settings)

    assert revision(database_url) == old_revision
    with connected(database_url) as engine:
        assert inspect(engine).has_table("throttles")


@pytest.mark.only_on("sqlite")
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_a_new_database_is_private_and_keeps_any_mode_that_its_owner_gives_it(tmp_path):
    path = tmp_path / "new" / "site.sqlite3"
    settings = Settings(database_url=f"sqlite:///{path}")

    prepare_database(settings)
    assert S_IMODE(path.stat().st_mode) == 0o600

    path.chmod(0o640)
    prepare_database(settings)
    assert S_IMODE(path.stat().st_mode) == 0o640
