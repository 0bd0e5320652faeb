import pytest

from crumble.web.middleware import rate_limits
from crumble.web.middleware.rate_limits import ADDRESS_RATE, Allowances, Rate, network_of
from tests.helpers.playing import Player

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture(autouse=True)
def low_limits(monkeypatch, clock):
    monkeypatch.setattr(rate_limits, "PLAYER_RATE", Rate(burst=3, per_second=0.1))
    monkeypatch.setattr(rate_limits, "ADDRESS_RATE", Rate(burst=8, per_second=1))
    began = clock()
    monkeypatch.setattr(rate_limits, "monotonic", lambda: (clock() - began).total_seconds())


def statuses(client, count):
    return [client.get("/api/today").status_code for _ in range(count)]


def test_a_flood_is_told_how_long_to_wait_and_is_charged_nothing(player, clock):
    assert statuses(player.client, 4) == [200] * 4  # the first has no cookie yet

    refused = player.send("hint", turn=0)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "10")

    clock.advance(seconds=10)
    assert player.game["score"] == 100


def test_one_runaway_player_does_not_lock_out_others_at_the_address(client, new_client):
    assert statuses(client, 30).count(429) == 26

    assert Player(new_client()).hint()["verdict"] == "hint"


def test_dropping_the_cookie_meets_the_limit_of_that_address_alone(new_client):
    assert [new_client().get("/api/today").status_code for _ in range(9)] == [200] * 8 + [429]

    assert statuses(new_client(client=("192.0.2.7", 1)), 1) == [200]
    assert new_client().get("/healthz").status_code == 200


def test_players_waiting_at_loose_ends_tables_do_not_use_up_their_address(new_client):
    for client in [new_client() for _ in range(6)]:
        table = client.post("/api/loose-ends/tables", json={"seats": [{"kind": "here"}, {"kind": "friend"}]})
        polls = [client.get(f"{table.url}/{table.json()['id']}/revision").status_code for _ in range(4)]

        assert polls == [200, 200, 200, 429]


@pytest.mark.parametrize("settings_changes", [{"rate_limit": "off"}])
def test_the_limits_can_be_turned_off(client):
    assert statuses(client, 20) == [200] * 20


def test_two_thousand_pupils_can_each_make_forty_requests_in_five_minutes():
    school, requests = Allowances(ADDRESS_RATE), 2_000 * 40
    arrivals = [0.0] * 4_000 + [300 * number / requests for number in range(requests)]

    assert not any(school.take("school", now) for now in arrivals)


def test_one_subscribers_ipv6_addresses_count_as_one():
    assert network_of("2001:db8::1") == network_of("2001:db8::ffff:2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.7") == network_of("192.0.2.7") != network_of("::ffff:192.0.2.8")
