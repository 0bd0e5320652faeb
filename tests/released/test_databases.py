"""Each kept site must open, migrate and show its players what they saw when it was kept."""

import json

import pytest
from fastapi.testclient import TestClient

from crumble.errors import Refusal
from crumble.services.backups import back_up, copy_to_postgres
from crumble.services.site import prepare_database
from crumble.settings import Settings
from crumble.storage import migrations
from crumble.storage.connections import connected
from crumble.web.app import create_app
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.desk import KITCHEN_FILE, Editor
from tests.helpers.kept_databases import unpack, unpack_into
from tests.helpers.playing import Player
from tests.helpers.sample_site import FOLDER
from tests.helpers.table_contents import contents

KEPT = sorted(FOLDER.glob("*.sql"))
each_kept_site = pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)


def assert_players_see_the_same(kept, client):
    for token, pages in json.loads(kept.with_suffix(".json").read_text()).items():
        client.cookies = {PLAYER_COOKIE: token}
        for url, seen in pages.items():
            reply = client.get(url).raise_for_status().json()
            assert {name: reply[name] for name in seen} == seen


def test_the_current_schema_is_kept_with_every_table_populated(tmp_path):
    url = f"sqlite:///{unpack(KEPT[-1], tmp_path / 'site')}"

    with connected(url) as engine, engine.connect() as db:
        assert not migrations.is_behind(db), "Run: python -m tests.helpers.sample_site"
    assert [name for name, rows in contents(url).items() if not rows] == []


@each_kept_site
def test_a_kept_site_opens_with_the_same_scores(kept, empty_database_url, tmp_path, clock):
    unpack_into(kept, empty_database_url, tmp_path / "site")

    with TestClient(create_app(Settings(database_url=empty_database_url), clock)) as client:
        assert_players_see_the_same(kept, client)


@pytest.mark.only_on("postgresql")
def test_a_site_is_copied_to_postgresql_whole_and_plays_on(empty_database_url, tmp_path, clock):
    path, settings = unpack(KEPT[-1], tmp_path / "site"), Settings(database_url=empty_database_url)
    untouched = path.read_bytes()
    prepare_database(settings)  # a server has been tried on it already

    copy_to_postgres(path, empty_database_url)
    back_up(empty_database_url, tmp_path / "back again")

    assert path.read_bytes() == untouched
    assert contents(empty_database_url) == contents(f"sqlite:///{path}")
    assert contents(f"sqlite:///{tmp_path / 'back again'}") == contents(f"sqlite:///{path}")
    with TestClient(create_app(settings, clock)) as client:
        assert Player(client).finish()["score"] == 100
        new_draft = Editor(client).draft(KITCHEN_FILE.replace(b"In the kitchen", b"Pots"))
        assert int(new_draft.removeprefix("/drafts/")) > len(contents(f"sqlite:///{path}")["drafts"])
        assert_players_see_the_same(KEPT[-1], client)


@pytest.mark.only_on("postgresql")
def test_a_copy_into_a_database_that_has_been_played_on_is_refused(player, database_url, tmp_path):
    player.hint()
    before = contents(database_url)

    with pytest.raises(Refusal, match="has been played on"):
        copy_to_postgres(unpack(KEPT[-1], tmp_path / "site"), database_url)

    assert contents(database_url) == before
