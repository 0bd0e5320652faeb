from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from crumble.days.midnight import seconds_until
from crumble.storage.schema.play import games
from tests.helpers.playing import Player, put_board, wait_for


def today_in(client, zone):
    return client.get("/api/today", headers={"Time-Zone": zone} if zone else {}).json()["date"]


@pytest.mark.parametrize(
    ("zone", "midnight", "day"),
    [
        ("UTC", "2026-03-15T00:00Z", "2026-03-15"),
        ("Pacific/Kiritimati", "2026-03-14T10:00Z", "2026-03-15"),
        ("Etc/GMT+12", "2026-03-15T12:00Z", "2026-03-15"),
        ("Asia/Kathmandu", "2026-03-14T18:15Z", "2026-03-15"),
        ("America/New_York", "2026-03-08T05:00Z", "2026-03-08"),
        ("America/New_York", "2026-03-09T04:00Z", "2026-03-09"),
        ("Europe/London", "2026-10-24T23:00Z", "2026-10-25"),
        ("Europe/London", "2026-10-26T00:00Z", "2026-10-26"),
        ("America/Santiago", "2026-09-06T04:00Z", "2026-09-06"),  # its clocks skip midnight
    ],
)
def test_the_day_turns_at_the_players_own_midnight(zone, midnight, day, client, clock):
    clock.now = datetime.fromisoformat(midnight)
    assert today_in(client, zone) == day

    clock.advance(seconds=-1)
    assert today_in(client, zone) < day
    assert client.get(f"/api/games/{day}", headers={"Time-Zone": zone}).status_code == 404
    assert seconds_until(date.fromisoformat(day), clock.now, ZoneInfo(zone)) == 1


@pytest.mark.parametrize(("midnight", "hours"), [("2026-03-29T00:00Z", 23), ("2026-10-24T23:00Z", 25)])
def test_the_wait_for_the_next_board_allows_for_daylight_saving(midnight, hours):
    now, zone = datetime.fromisoformat(midnight), ZoneInfo("Europe/London")

    assert seconds_until(now.astimezone(zone).date() + timedelta(days=1), now, zone) == hours * 3600


@pytest.mark.parametrize("settings_changes", [{"timezone": "Etc/GMT+12"}])
@pytest.mark.parametrize("zone", [None, "Mars/Olympus", "../../etc/passwd", "America", "x" * 5000])
def test_an_unknown_zone_gets_the_sites_own(zone, client):
    assert today_in(client, zone) == "2026-03-13"


def test_pages_go_by_the_zone_that_the_browser_last_sent(client):
    today_in(client, "Etc/GMT+12")

    assert 'datetime="2026-03-13"' in client.get("/").text
    assert today_in(client, None) == "2026-03-14"


@pytest.mark.parametrize(
    "day", ["2026-03-15", "2025-12-31", "9999-12-31", "0001-01-01", "2026-02-30", "today"]
)
def test_a_future_day_or_one_before_board_one_is_not_found(day, client):
    assert client.get(f"/api/games/{day}").status_code == 404
    assert client.get(f"/play/{day}").status_code == 404
    assert Player(client, day).send("hint", turn=0).status_code == 404


def test_a_game_stays_open_after_midnight(player, clock):
    player.hint()
    clock.advance(days=1)

    assert player.finish()["score"] == 85


def test_a_game_stays_open_to_its_player_alone_after_flying_west(player, new_client):
    player.hint()
    west = {"Time-Zone": "Etc/GMT+12"}
    player.client.headers.update(west)

    assert player.finish()["date"] == "2026-03-14"
    assert new_client(headers=west).get(player.url).status_code == 404


def test_a_game_keeps_the_local_date_of_its_first_move(site, new_client, clock):
    put_board(site, day=date(2026, 3, 10))
    player = Player(new_client(headers={"Time-Zone": "Etc/GMT+12"}), date(2026, 3, 10))
    player.hint()
    clock.advance(days=3)
    player.finish()

    assert wait_for(site.database.read(lambda db: db.scalar(select(games.c.begun_on)))) == date(2026, 3, 13)
