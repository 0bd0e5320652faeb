from concurrent.futures import ThreadPoolExecutor

import pytest

from crumble.loose_ends import schema
from tests.helpers.histories import count_rows
from tests.helpers.loose_ends_tables import CENTRE, FRIEND, HERE, TABLES, Guest, listed, set_table
from tests.helpers.table_contents import contents


def test_opening_an_invitation_or_any_other_page_stores_nothing(host, new_client, database_url):
    before, visitor = contents(database_url), new_client()

    assert "Host</bdi> has saved you a seat" in visitor.get(host.page_url).text
    assert all(visitor.get(url).is_success for url in ("/loose-ends", "/loose-ends/rules", TABLES))
    assert contents(database_url) == before


def test_accepting_twice_takes_one_seat(client, new_client):
    host = set_table(client, HERE, FRIEND, FRIEND)
    friend = host.invite(new_client(), "Friend")

    friend.do("join", name="Again")
    host.do("join")

    assert host.names == ["Player 1", "Friend", "Player 3"]
    assert [seat["free"] for seat in host.table["seats"]] == [False, False, True]


def test_friends_who_accept_at_once_get_a_seat_each_until_the_table_is_full(client, new_client):
    host = set_table(client, HERE, FRIEND, FRIEND)

    with ThreadPoolExecutor(5) as threads:
        replies = list(threads.map(lambda _: Guest(new_client(), host.id).send("join"), range(5)))

    assert sorted(reply.json()["rack_seat"] for reply in replies if reply.is_success) == [1, 2]
    assert {reply.json()["detail"] for reply in replies if reply.is_error} == {
        "Every seat at this table is taken."
    }
    assert "This table is full" in new_client().get(host.page_url).text


@pytest.mark.parametrize("table_id", ["0" * 24, "%00", "nonsense"])
def test_a_table_that_does_not_exist_is_not_found(client, table_id):
    nowhere = Guest(client, table_id)

    replies = [client.get(url) for url in (nowhere.url, nowhere.page_url, f"{nowhere.url}/revision")]

    assert [reply.status_code for reply in [*replies, nowhere.send("join")]] == [404] * 4


def test_the_computer_minds_an_absent_players_seat_until_they_take_it_back(host, friend):
    host.place("J", CENTRE)

    assert host.do("hand-over", seat=1)["seats"][1]["away"]
    assert friend.place("A", [8, 9]).status_code == 409
    host.take_turn(host.do("computer-move", turn=1))

    table = friend.do("take-back", seat=1)
    assert host.send("computer-move", turn=3).status_code == 409
    assert friend.take_turn(table)["turn"] == 4


def test_a_seat_that_nobody_took_can_go_to_the_computer(host):
    host.do("hand-over", seat=1)

    assert host.names == ["Host", "Computer"]
    assert host.finish()["winners"]


def test_only_the_host_hands_seats_over_at_once_and_only_their_players_take_them_back(host, friend):
    assert "Only the host" in friend.send("hand-over", seat=0).text
    assert all("no such seat" in host.send("hand-over", seat=seat).text for seat in (-1, 2, 10**30))
    host.do("hand-over", seat=1)
    assert "not yours" in host.send("take-back", seat=1).text


def test_when_the_host_leaves_the_computer_plays_on_and_the_next_to_arrive_is_host(host, friend):
    host.do("leave")

    assert (listed(host.client), host.client.get(host.url).status_code) == ([], 404)
    assert (friend.names, friend.table["host"]) == (["Player 1", "Friend"], True)
    assert friend.finish()["winners"]


def test_the_host_need_not_move_first(client, new_client):
    host = set_table(client, FRIEND, HERE)

    assert (host.invite(new_client()).table["host"], host.table["host"]) == (False, True)


def test_a_table_that_everyone_has_left_is_deleted(site, host, friend):
    host.place("J", CENTRE)

    host.do("leave")
    friend.do("leave")

    assert [count_rows(site, table) for table in (schema.matches, schema.seats, schema.moves)] == [0] * 3
