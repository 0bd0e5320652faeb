"""The players of a link keep their place in its results."""

from contextlib import closing

from sqlalchemy import text

from crumble.owners import ADMINS
from crumble.services.site import open_site
from crumble.settings import Settings
from crumble.sharing.services.class_results import results_of
from crumble.storage.connections import connected
from tests.helpers.kept_databases import unpack_into
from tests.helpers.playing import wait_for
from tests.helpers.sample_site import FOLDER


def test_a_player_who_gave_no_name_is_numbered_after_those_who_did(empty_database_url, tmp_path):
    unpack_into(FOLDER / "schema-0016.sql", empty_database_url, tmp_path / "site")
    with connected(empty_database_url) as engine, engine.begin() as db:
        db.execute(text("DELETE FROM player_names WHERE name = 'Zoë'"))

    with closing(open_site(Settings(database_url=empty_database_url))) as site:
        results = wait_for(results_of(site, 1, ADMINS, None))

    assert [(each.label, each.scores) for each in results.players] == [("Sam", []), ("Player 2", [100])]
    assert {each.entrant.code for each in results.players} == {results.link.code}
