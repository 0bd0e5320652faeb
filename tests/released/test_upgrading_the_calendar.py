"""A weekly site from the last release, which numbered days and kept hidden boards in a table apart."""

import json

from fastapi.testclient import TestClient

from crumble.formats.board_values import board_to_values
from crumble.settings import Settings
from crumble.web.app import create_app
from tests.helpers.choices import choose
from tests.helpers.histories import day, put_noises
from tests.helpers.kept_databases import unpack_into
from tests.helpers.playing import NOISES, Player
from tests.helpers.sample_site import FOLDER


def test_its_numbers_stay_and_its_hidden_boards_come_back(empty_database_url, tmp_path, clock):
    hidden, kept = json.dumps(board_to_values(NOISES)), tmp_path / "weekly.sql"
    kept.write_text(
        (FOLDER / "schema-0016.sql").read_text("utf-8")
        + f"""
        UPDATE owner_choices SET first_day = '{day(-8)}', shipped_boards = 0, encores = 0;
        UPDATE boards SET day = '{day(7)}' WHERE day = '{day(0)}';
        DELETE FROM hidden_boards;
        INSERT INTO hidden_boards VALUES ('{day(-20)}', 'admin', '{"a" * 16}', 'gentle', 1, '{hidden}');
        """,
        "utf-8",
    )
    unpack_into(kept, empty_database_url, tmp_path / "site")
    app = create_app(Settings(database_url=empty_database_url), clock)

    with TestClient(app) as client:
        put_noises(app.state.site, 14)
        clock.advance(days=14)
        assert [Player(client, day(each)).game["number"] for each in (-1, 7, 14)] == [8, 9, 10]

        choose(app.state.site, first_day=day(-20))
        assert Player(client, day(-20)).finish()["number"] == 1

        choose(app.state.site, first_day=day(-8))
        assert [Player(client, day(each)).game["number"] for each in (-1, 7, 14)] == [8, 9, 10]
