import pytest
from sqlalchemy import insert

from crumble.services import backups
from crumble.storage.connections import connected
from crumble.storage.copying import ROWS_AT_A_TIME
from crumble.storage.schema.play import players
from tests.helpers.table_contents import contents


@pytest.mark.only_on("postgresql")
def test_a_table_of_several_batches_is_backed_up_and_restored_whole(
    database_url, empty_database_url, clock, tmp_path
):
    with connected(database_url) as engine, engine.begin() as db:
        db.execute(insert(players), [{"created_at": clock()}] * (2 * ROWS_AT_A_TIME + 1))

    backups.back_up(database_url, tmp_path / "backup")
    backups.restore(tmp_path / "backup", empty_database_url)

    assert contents(empty_database_url) == contents(database_url)
