"""What an editor did with schema 0004 is still there, in the places where later schemas keep it."""

from contextlib import closing

from alembic import command
from sqlalchemy import MetaData, insert

from crumble.formats.board_values import board_to_values
from crumble.services.site import open_site
from crumble.settings import Settings
from crumble.storage import boards, migrations
from crumble.storage.connections import connected
from crumble.storage.desk import drafts
from tests.helpers.desk import board_on, read
from tests.helpers.playing import NOISES, TODAY, SetClock

LOG = [
    "Published “Mine” for 2026-03-05, in place of “Shipped”.",
    "Published “Better” for 2026-03-05, in place of “Mine”.",
    "Withdrew “Unloved” from 2026-03-06.",
]
ORIGINS = {
    "Shipped": "Displaced from 5 March 2026",
    "Mine": "Displaced from 5 March 2026",
    "Unloved": "Withdrawn from 6 March 2026",
}


def test_voids_stay_and_displaced_shipped_boards_are_told_from_an_editors_own(empty_database_url):
    with connected(empty_database_url) as engine, migrations.exclusive_transaction(engine) as db:
        command.upgrade(migrations.alembic_config(db), "0004")
        (then := MetaData()).reflect(db)
        board = board_to_values(NOISES)
        marks = dict.fromkeys(("id", "revision", "lineage"), "x") | {"reviewed": True, "voided": True}
        db.execute(
            insert(then.tables["boards"]),
            board | marks | {"day": TODAY, "source": "admin", "difficulty": "gentle"},
        )
        db.execute(
            insert(then.tables["audit_log"]),
            [{"at": SetClock()(), "who": "Editor", "what": what} for what in LOG],
        )
        for title, origin in ORIGINS.items():
            draft = {"theme_key": title, "board": board | {"theme": title}, "reviewed": True, "rulings": {}}
            db.execute(insert(then.tables["drafts"]), draft | {"origin": origin})

    with closing(open_site(Settings(database_url=empty_database_url))) as site:
        assert read(site, boards.voids) == {TODAY: ""} and board_on(site, TODAY).voided
        assert [draft.board.theme for draft in read(site, drafts.find) if draft.spare] == ["Shipped"]
