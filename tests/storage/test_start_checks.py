import sqlite3

import pytest

from crumble.errors import Refusal
from crumble.services.backups import copy_to_postgres
from crumble.services.site import prepare_database
from crumble.settings import Settings
from crumble.storage import migrations
from crumble.storage.connections import connected
from crumble.storage.start_checks import check_database


def start(url):
    prepare_database(Settings(database_url=url))


def test_an_old_sqlite_is_refused_before_anything_is_made(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Refusal, match=r"needs SQLite 3\.35 or later"):
        start(f"sqlite:///{tmp_path / 'site'}")
    assert list(tmp_path.iterdir()) == []

    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    check_database(f"sqlite:///{tmp_path / 'site'}")


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_new_database_in_another_encoding_is_refused_with_the_fix(encoding, postgres, prepared_file):
    with postgres.database(options=f"ENCODING {encoding}") as url:
        for use in (start, lambda url: copy_to_postgres(prepared_file, url)):
            with pytest.raises(Refusal, match=f"is in {encoding}.*createdb --owner crumble --encoding UTF8"):
                use(url)


def make_tables(url):
    with connected(f"{url}?client_encoding=utf8") as engine, engine.begin() as db:
        migrations.migrate(db)


def test_a_site_that_was_moved_into_sql_ascii_is_refused_with_the_way_out(postgres):
    with postgres.database(options="ENCODING SQL_ASCII") as url:
        make_tables(url)
        with pytest.raises(Refusal, match="pg_dump"):
            start(url)


def test_a_site_that_already_runs_in_another_encoding_is_only_warned(postgres, caplog):
    with postgres.database(options="ENCODING WIN1252") as url:
        make_tables(url)
        check_database(url)

    assert "is in WIN1252" in caplog.text


def test_a_user_who_may_not_create_tables_is_given_a_fix_that_works(postgres):
    postgres.execute("CREATE USER guest PASSWORD 'guest'")
    with postgres.database() as owners_url:
        url = f"postgresql://guest:guest@{owners_url.partition('@')[2]}"
        with connected(owners_url) as engine, engine.begin() as db:
            db.exec_driver_sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC")  # as from PostgreSQL 15 on

        with pytest.raises(Refusal, match="may not create tables") as refused:
            start(url)
        postgres.execute(str(refused.value).partition("run: ")[2])

        start(url)
