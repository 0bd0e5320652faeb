"""Tables that were stored before seats had owners."""

import json
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import text

from crumble.settings import Settings
from crumble.storage.connections import connected
from crumble.web.app import create_app
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.kept_databases import unpack_into
from tests.helpers.loose_ends_tables import Guest, listed
from tests.helpers.sample_site import FOLDER

KEPT = FOLDER / "schema-0004.sql"


@pytest.fixture
def upgraded(empty_database_url, tmp_path, clock):
    """Opens the kept table, at which a person and the computer have had three turns each, after a change."""
    unpack_into(KEPT, empty_database_url, tmp_path / "site")
    *_, token = json.loads(KEPT.with_suffix(".json").read_text())

    def upgraded(second_seat):
        with connected(empty_database_url) as engine, engine.begin() as db:
            db.execute(text(f"UPDATE loose_ends_seats SET {second_seat} WHERE seat = 1"))
        app = create_app(Settings(database_url=empty_database_url), clock)
        client = stack.enter_context(TestClient(app, cookies={PLAYER_COOKIE: token}))
        return Guest(client, listed(client)[0])

    with ExitStack() as stack:
        yield upgraded


@pytest.mark.parametrize(
    ("second_seat", "mover"),
    [
        ("strength = 'medium'", {"name": "Computer", "computer": True}),
        ("player_id = 1, name = 'Away', arrival = 1", {"name": "Away", "computer": False}),
    ],
    ids=["the computer's", "a friend's"],
)
def test_earlier_moves_are_credited_to_their_seats_and_the_game_finishes(upgraded, second_seat, mover):
    guest = upgraded(second_seat)

    assert not guest.table["seats"][1]["open"]
    assert guest.finish()["movers"][:6] == [{"name": "Player 1", "computer": False}, mover] * 3


def test_a_free_seat_can_still_be_taken(upgraded):
    guest = upgraded("strength = NULL")

    guest.client.cookies.clear()

    assert guest.do("join")["rack_seat"] == 1
