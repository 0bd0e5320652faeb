"""The computer plays a seat that is somebody else's."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from crumble.loose_ends.rules.match import HAND_OVER_MINUTES
from tests.helpers.histories import export
from tests.helpers.loose_ends_tables import CENTRE, COMPUTER, FRIEND, HERE, Guest, set_table
from tests.helpers.table_contents import contents

WAIT = 60 * HAND_OVER_MINUTES


def movers(guest):
    return [(mover["name"], mover["computer"]) for mover in guest.table["movers"]]


def take_turns(*guests):
    for guest in guests:
        guest.take_turn(guest.table)


def test_a_late_friend_takes_over_the_seat_with_its_rack_and_points(host, new_client):
    host.do("hand-over", seat=1)
    take_turns(host, host, host)
    before = host.table["seats"][1]

    late = host.invite(new_client(), "Late")

    assert (before["free"], before["open"]) == (False, True)
    assert host.table["seats"][1] == before | {"name": "Late", "computer": None, "open": False}
    assert host.send("computer-move", turn=3).status_code == 409
    take_turns(late)
    assert movers(host)[1::2] == [("Computer (for Late)", True), ("Late", False)]


def test_a_seat_that_nobody_is_playing_is_filled_first_and_the_computers_own_never(client, new_client):
    host = set_table(client, HERE, {"kind": "computer", "strength": "medium"}, FRIEND, FRIEND)
    host.do("hand-over", seat=2)

    assert [host.invite(new_client()).table["rack_seat"] for _ in range(2)] == [3, 2]
    assert Guest(new_client(), host.id).send("join").status_code == 422


def test_of_two_late_friends_one_gets_the_seat(host, new_client):
    host.do("hand-over", seat=1)

    with ThreadPoolExecutor(2) as threads:
        replies = threads.map(lambda _: Guest(new_client(), host.id).send("join"), range(2))

    assert sorted(reply.status_code for reply in replies) == [200, 422]


def test_nobody_takes_the_seat_of_someone_who_is_away_or_has_left(host, friend, new_client):
    stranger = Guest(new_client(), host.id)

    host.do("hand-over", seat=1)
    assert stranger.send("join").status_code == 422
    friend.do("leave")
    assert [guest.send("join").status_code for guest in (stranger, friend)] == [422, 422]


def test_a_friend_who_comes_after_the_end_is_told_so(host, new_client):
    host.do("hand-over", seat=1)
    host.finish()

    assert Guest(new_client(), host.id).send("join").json()["detail"] == "This game is over."


def test_after_the_wait_anyone_hands_over_the_hosts_seat_and_the_host_takes_it_back(host, friend, clock):
    clock.advance(seconds=WAIT - 1)
    assert friend.table["hand_over_in"] == 1
    assert f"for {HAND_OVER_MINUTES} minutes" in friend.send("hand-over", seat=0).json()["detail"]
    clock.advance(seconds=1)
    assert friend.table["hand_over_in"] == 0

    table = friend.do("hand-over", seat=0)

    assert (table["seats"][0]["away"], table["hand_over_in"]) == (True, None)
    take_turns(friend, friend)
    assert host.do("take-back", seat=0)["host"]
    take_turns(host)
    assert movers(friend) == [("Computer (for Host)", True), ("Friend", False), ("Host", False)]


def test_only_the_seat_that_holds_up_the_game_can_be_handed_over_and_it_may_be_free(
    client, new_client, clock
):
    host = set_table(client, HERE, FRIEND, FRIEND)
    friend = host.invite(new_client())
    take_turns(host, friend)
    clock.advance(seconds=WAIT)

    assert [friend.send("hand-over", seat=seat).status_code for seat in (0, 2)] == [422, 200]


def test_the_wait_starts_again_with_each_move(host, friend, clock):
    clock.advance(seconds=WAIT)
    take_turns(host, friend)

    assert friend.table["hand_over_in"] == WAIT
    assert friend.send("hand-over", seat=0).status_code == 422


def test_a_hand_over_sent_again_succeeds_but_cannot_undo_a_taking_back(host, friend, clock):
    clock.advance(seconds=WAIT)

    assert friend.do("hand-over", seat=0) == friend.do("hand-over", seat=0)
    host.do("take-back", seat=0)
    assert friend.send("hand-over", seat=0).status_code == 422


def test_a_request_that_changes_nothing_does_not_put_off_the_hand_over(host, friend, clock):
    clock.advance(seconds=WAIT)

    host.do("take-back", seat=0)
    host.do("join")

    assert friend.table["hand_over_in"] == 0


def test_of_a_move_and_a_hand_over_at_once_only_one_happens(host, friend, clock):
    clock.advance(seconds=WAIT)

    with ThreadPoolExecutor(2) as threads:
        moved = threads.submit(host.send, "place", turn=0, letter="J", square=CENTRE)
        handed = threads.submit(friend.send, "hand-over", seat=0)

    assert (moved.result().status_code, handed.result().status_code) in {(200, 422), (409, 200)}


@pytest.mark.parametrize("erase", [False, True], ids=["leaving", "erasing"])
def test_the_moves_of_someone_who_goes_stay_a_persons_but_lose_the_name(host, friend, database_url, erase):
    take_turns(host, friend)
    host.do("hand-over", seat=1)
    take_turns(host, host)

    friend.client.post("/api/progress/erase" if erase else f"{friend.url}/leave", json={"confirm": "erase"})
    take_turns(host, host)

    assert movers(host)[1::2] == [("Player 2 (left)", False), *[("Computer (for Player 2)", True)] * 2]
    assert export(host.client)["loose_ends"][0]["movers"] == host.table["movers"]
    assert "Friend" not in str(contents(database_url))


def test_a_computer_in_its_own_seat_goes_by_the_seats_name(client):
    host = set_table(client, HERE, COMPUTER, COMPUTER)

    take_turns(host, host, host)

    assert movers(host) == [("Player 1", False), ("Computer 2", True), ("Computer 3", True)]


def test_the_final_count_gives_what_the_tiles_left_cost(client):
    host = set_table(client, HERE, COMPUTER)
    assert [seat["leftover"] for seat in host.table["seats"]] == [None, None]

    seats = host.finish()["seats"]

    assert any(seat["tiles"] for seat in seats)
    assert all(seat["leftover"] == 3 * seat["tiles"] == seat["total"] - seat["paid"] for seat in seats)
