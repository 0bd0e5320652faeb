"""Two people who share a device, and their stale pages."""

import pytest

from crumble.loose_ends import schema
from tests.helpers.desk import words_on
from tests.helpers.histories import link
from tests.helpers.loose_ends_tables import COMPUTER, FRIEND, HERE, Guest, listed, set_table
from tests.helpers.playing import wait_for

ANN, BOB = {"kind": "here", "name": "Ann"}, {"kind": "here", "name": "Bob"}


def test_one_person_leaves_one_seat_and_the_other_plays_on(client):
    game = set_table(client, ANN, BOB)

    game.do("leave", seat=0)
    game.do("leave", seat=0)

    seats = game.table["seats"]
    assert [(seat["name"], seat["yours"], seat["left"]) for seat in seats] == [
        ("Player 1", False, True),
        ("Bob", True, False),
    ]
    assert "Player 1 (left)" in words_on(client.get("/loose-ends"))
    assert game.take_turn(game.take_turn(game.table))["turn"] == 2


def test_nobody_leaves_another_devices_seat(host, friend):
    assert "not yours" in host.send("leave", seat=1).text
    assert "no such seat" in host.send("leave", seat=2).text
    assert host.names == ["Host", "Friend"]


def test_a_program_that_sends_no_body_leaves_every_seat_of_its_device(client):
    game = set_table(client, ANN, BOB)

    assert client.post(f"{game.url}/leave").json() == {"left": game.id}
    assert listed(client) == []


def test_ending_the_game_deletes_it_and_its_link_says_so_and_offers_another(client):
    game = set_table(client, ANN, BOB, COMPUTER)

    game.do("end", seats=[0, 1])

    page = client.get(game.page_url)
    assert (page.status_code, listed(client)) == (404, [])
    assert "This table has gone" in page.text
    assert 'href="/loose-ends">Start a new game' in page.text


@pytest.mark.parametrize("same_device", [False, True])
def test_a_stale_page_cannot_end_the_game_of_someone_who_has_joined_since(client, new_client, same_device):
    game = set_table(client, ANN, BOB, FRIEND)
    Guest(client if same_device else new_client(), game.id).do("join", name="Cy", beside=[0, 1])

    assert game.send("end", seats=[0, 1]).status_code == 422
    assert game.names == ["Ann", "Bob", "Cy"]


def test_a_stale_invitation_puts_nobody_in_another_persons_seat(client, new_client):
    tablet = Guest(new_client(), set_table(client, HERE, FRIEND, FRIEND).id)
    assert tablet.do("join", name="Ann", beside=[]) == tablet.do("join", name="Ann", beside=[])

    assert "Ann has taken a seat on this device" in tablet.send("join", name="Bob", beside=[]).text

    assert 'data-beside="[1]"' in tablet.client.get(f"{tablet.page_url}?another=1").text
    tablet.do("join", name="Bob", beside=[1])
    assert tablet.names == ["Player 1", "Ann", "Bob"]


def test_a_leaver_cannot_come_back_into_another_friends_seat_even_from_a_paired_device(client, new_client):
    host, laptop = set_table(client, HERE, FRIEND, FRIEND), new_client()
    leaver = host.invite(new_client())
    leaver.do("leave")
    set_table(laptop, HERE, COMPUTER)
    link(laptop, leaver.client)

    for device in leaver.client, laptop:
        assert "You have left this game" in device.get(host.page_url).text
        assert Guest(device, host.id).send("join").status_code == 422
    assert host.table["seats"][2]["free"]


def test_a_seat_left_under_an_earlier_release_is_shown_as_left(site, host, friend):
    as_released = schema.seats.update().where(schema.seats.c.seat == 1)
    as_released = as_released.values(player_id=None, name="", strength="medium", owner="person")

    wait_for(site.database.write(lambda db: db.execute(as_released).rowcount))

    assert [(seat["left"], seat["open"]) for seat in host.table["seats"]] == [(False, False), (True, False)]
