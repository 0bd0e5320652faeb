"""The players of a link keep their place in its results, and a set's drafts stay together."""

from contextlib import closing

from sqlalchemy import text

from crumble.owners import ADMINS
from crumble.services.site import open_site
from crumble.settings import Settings
from crumble.sharing.services.class_results import results_of
from crumble.storage.connections import connected
from crumble.storage.desk import drafts
from tests.helpers.desk import read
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


def test_drafts_that_were_made_as_a_set_are_listed_as_one(empty_database_url, tmp_path):
    unpack_into(FOLDER / "schema-0016.sql", empty_database_url, tmp_path / "site")
    copy = text("""
        INSERT INTO drafts (theme_key, board, reviewed, rulings, origin)
        SELECT theme_key, board, reviewed, rulings, :origin FROM drafts ORDER BY id LIMIT 1""")
    with connected(empty_database_url) as engine, engine.begin() as db:
        for place, count in [(1, 2), (2, 2), (1, 3), (2, 3), (3, 3)]:
            db.execute(copy, {"origin": f"Board {place} of {count} in a set"})

    with closing(open_site(Settings(database_url=empty_database_url))) as site:
        newest = drafts.bundled(read(site, drafts.find))[:2]

    assert [[draft.set_place for draft in each.drafts] for each in newest] == [[1, 2, 3], [1, 2]]
