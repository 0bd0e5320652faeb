import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from crumble import cli
from crumble.errors import Refusal
from crumble.settings import Settings
from crumble.storage.connections import sqlite_file
from crumble.web.app import create_app
from tests.helpers.crowd import Crowd, lost_moves
from tests.helpers.playing import Player
from tests.helpers.table_contents import contents


def run_on(database_url, *arguments):
    """Runs a command on a database and returns what it printed. A refusal is raised."""
    environment = {"CRUMBLE_DATABASE_URL": database_url}
    result = CliRunner().invoke(cli.app, list(map(str, arguments)), env=environment, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture
def backup(player, database_url, tmp_path):
    """Taken when the player had had one hint."""
    player.hint()
    run_on(database_url, "backup", tmp_path / "backup #1.sqlite3")
    return tmp_path / "backup #1.sqlite3"


def test_a_backup_taken_under_load_has_every_move_acknowledged_before_it(address, database_url, tmp_path):
    crowd, folder = Crowd(), tmp_path / "backups"
    folder.mkdir()

    with crowd.playing(address):
        acknowledged = dict(crowd.acknowledged)
        run_on(database_url, "backup", folder)

    [file] = folder.iterdir()
    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("PRAGMA foreign_key_check").fetchall() == []
        [(tallied,)] = copy.execute("SELECT total FROM tallies WHERE kind = 'hints'")
        assert copy.execute("SELECT count(*) FROM moves").fetchone() == (tallied,)
    assert lost_moves(f"sqlite:///{file}", acknowledged) == 0


def test_a_restored_site_is_the_same_and_plays_on(backup, player, database_url, empty_database_url, clock):
    run_on(empty_database_url, "restore", backup)

    assert contents(empty_database_url) == contents(database_url)
    with TestClient(create_app(Settings(database_url=empty_database_url), clock)) as restored:
        assert Player(restored).finish()["score"] == 100
        restored.cookies = player.client.cookies
        assert Player(restored).finish()["score"] == 85


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("damaged", [False, True])
def test_a_restore_keeps_the_file_that_it_displaces(damaged, backup, player, site, database_url):
    backed_up, file = contents(database_url), sqlite_file(database_url)
    player.hint()
    site.close()
    if damaged:
        file.write_bytes(b"ruined" * 1000)
    displaced = file.read_bytes()

    printed = run_on(database_url, "restore", backup)

    [kept] = file.parent.glob("*.before-restore*")
    assert str(kept) in printed and kept.read_bytes()[100:] == displaced[100:]  # past the header
    assert contents(database_url) == backed_up


@pytest.mark.only_on("sqlite")
def test_a_restore_under_a_running_server_is_refused(backup, player, database_url):
    player.hint()

    with pytest.raises(Refusal, match="Stop the server"):
        run_on(database_url, "restore", backup)

    assert player.game["mistakes"] == 2


def from_a_newer_release(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file.unlink(), "no database at"),
        (lambda file: file.write_bytes(b""), "not a Crumble database"),
        (lambda file: file.write_text("a shopping list " * 99), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:200_000]), "malformed|damaged"),
        (from_a_newer_release, "newer release"),
    ],
)
def test_a_bad_backup_is_refused_and_displaces_nothing(spoil, reason, backup, site, database_url):
    site.close()
    before = contents(database_url)
    spoil(backup)

    with pytest.raises(Refusal, match=reason):
        run_on(database_url, "restore", backup)

    assert contents(database_url) == before


def test_a_backup_overwrites_nothing_and_invents_nothing(backup, database_url, empty_database_url):
    with pytest.raises(Refusal, match="exists already"):
        run_on(database_url, "backup", backup)
    with pytest.raises(Refusal, match=r"no database at|is empty"):
        run_on(empty_database_url, "backup", backup.with_name("another"))

    assert not backup.with_name("another").exists()


@pytest.mark.only_on("postgresql")
def test_the_copy_command_reports_its_rows_and_refuses_the_wrong_direction(prepared_file, empty_database_url):
    sqlite = f"sqlite:///{prepared_file}"

    with pytest.raises(Refusal, match="must name the SQLite site"):
        run_on(empty_database_url, "copy-to-postgres", sqlite)
    printed = run_on(sqlite, "copy-to-postgres", empty_database_url)

    assert f"{len(contents(sqlite)['boards']):,} boards" in printed
    assert contents(empty_database_url) == contents(sqlite)
