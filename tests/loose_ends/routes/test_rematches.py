from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from crumble.loose_ends import storage
from crumble.loose_ends.services.seating import MOST_OPEN_GAMES
from crumble.services import clearing_out
from tests.helpers.desk import EDITOR, read
from tests.helpers.histories import export, link
from tests.helpers.loose_ends_tables import COMPUTER, FRIEND, HERE, TABLES, Guest, listed, set_table
from tests.helpers.playing import wait_for
from tests.helpers.table_contents import contents


def again(guest, **body):
    return Guest(guest.client, guest.do("again", **body)["id"])


@pytest.fixture
def three(client, new_client):
    host = set_table(client, {"kind": "here", "name": "Host"}, FRIEND, FRIEND)
    return host, host.invite(new_client(), "Second"), host.invite(new_client(), "Third")


def test_the_first_to_ask_deals_a_rematch_and_the_other_is_offered_it(host, friend):
    host.do("hand-over", seat=1)
    revision = host.finish()["revision"]

    rematch = again(friend)

    offer = {"id": rematch.id, "seats": [1], "joined": False, "kept": [0]}
    assert host.client.get(f"{host.url}/revision").json()["revision"] > revision
    assert [table["rematch"] for table in (host.table, *host.client.get(TABLES).json())] == [offer, offer]
    assert again(host).id == rematch.id
    assert host.table["rematch"] == {"id": rematch.id, "seats": [0, 1], "joined": True, "kept": []}
    assert [(seat["name"], seat["computer"]) for seat in rematch.table["seats"]] == [
        ("Host", None),
        ("Friend", None),
    ]
    assert rematch.table["rematch_of"] == host.id
    assert {game["rematch_of"] for game in export(host.client)["loose_ends"]} == {None, host.id}


def test_everyone_keeps_their_seat_and_name_in_whatever_order_they_accept(three):
    rematches = [again(guest) for guest in reversed(three)]

    assert len({rematch.id for rematch in rematches}) == 1
    assert rematches[0].names == ["Host", "Second", "Third"]


def test_friends_who_ask_at_once_and_ask_twice_all_get_one_table(three):
    with ThreadPoolExecutor(6) as threads:
        [rematch_id] = {rematch.id for rematch in threads.map(again, three * 2)}

    assert all(sorted(listed(guest.client)) == sorted([guest.id, rematch_id]) for guest in three)
    assert [Guest(guest.client, rematch_id).table["rack_seat"] for guest in three] == [0, 1, 2]


def test_someone_who_saw_no_rematch_but_is_beaten_to_it_joins_it(site, host, friend, monkeypatch):
    load = storage.load
    stale = [read(site, lambda db: load(db, host.id))]
    rematch = again(host)
    monkeypatch.setattr(storage, "load", lambda *asked: stale.pop() if stale else load(*asked))

    assert again(friend).id == rematch.id


@pytest.mark.parametrize("by_link", [False, True])
def test_people_round_one_device_all_come_to_the_rematch(client, new_client, by_link):
    host = set_table(client, {"kind": "here", "name": "One"}, FRIEND, {"kind": "here", "name": "Two"})
    rematch = again(host.invite(new_client(), "Friend"))

    seats = (Guest(client, rematch.id).do("join", beside=[]) if by_link else host.do("again"))["seats"]

    assert [(seat["name"], seat["yours"]) for seat in seats] == [
        ("One", True),
        ("Friend", False),
        ("Two", True),
    ]


def test_a_friend_who_accepts_late_takes_their_seat_from_the_computer(host, friend):
    rematch = again(host)
    rematch.take_turn(rematch.take_turn(rematch.do("hand-over", seat=1)))

    table = friend.do("again")

    assert (table["id"], table["turn"], table["rack_seat"]) == (rematch.id, 2, 1)


def test_the_link_gives_a_newcomer_no_seat_that_is_kept_until_its_player_goes(three, new_client):
    host, second, third = three
    newcomer = Guest(new_client(), again(host).id)
    assert "Every seat" in newcomer.send("join").text

    third.do("leave")
    newcomer.do("join", name="Newcomer")

    assert again(second).names == ["Host", "Second", "Newcomer"]


def test_someone_who_leaves_the_rematch_takes_no_friends_seat_and_deals_no_second_one(three):
    host, second, third = three
    rematch = again(host)
    again(second)
    rematch.do("leave")

    assert rematch.send("join").status_code == 422
    own = host.do("again")

    assert (own["rematch_of"], any(seat["kept"] for seat in own["seats"])) == (None, False)
    assert again(third).id == rematch.id


def test_a_withdrawn_rematch_stops_being_offered_and_a_stale_page_deals_nothing(host, friend):
    rematch = again(host)
    revision = friend.table["revision"]

    rematch.do("leave")

    assert friend.table["revision"] > revision
    assert "no longer on offer" in friend.send("again", rematch=rematch.id).text
    assert listed(friend.client) == [host.id]


def test_one_person_declines_for_one_seat_and_the_others_see_it(client, new_client):
    host = set_table(client, {"kind": "here", "name": "One"}, FRIEND, {"kind": "here", "name": "Two"})
    rematch = again(host.invite(new_client(), "Friend"))
    offer = Guest(client, rematch.id)

    offer.do("decline", seat=0)

    assert [seat["declined"] for seat in rematch.table["seats"]] == [True, False, False]
    assert "not yours" in rematch.send("decline", seat=2).text
    assert host.table["rematch"]["kept"] == [2]
    assert [seat["yours"] for seat in host.do("again")["seats"]] == [False, False, True]
    assert "has been accepted" in offer.send("decline", seat=2).text
    assert rematch.take_turn(rematch.table)["movers"] == [{"name": "Computer (for One)", "computer": True}]


@pytest.mark.parametrize("ending", ["left", "finished", "cleared out"])
def test_once_a_rematch_has_gone_the_next_to_ask_deals_another(site, clock, host, friend, ending):
    host.do("hand-over", seat=1)
    host.finish()
    first = again(host)
    if ending == "left":
        first.do("leave")
    elif ending == "finished":
        first.do("hand-over", seat=1)
        first.finish()
    else:
        clock.advance(days=2)
        assert wait_for(clearing_out.clear_out(site, EDITOR, timedelta(days=1))).matches == 1

    assert friend.table["rematch"] is None
    assert first.id != again(friend).id == again(host).id


def test_a_rematch_outlives_the_table_that_it_came_from(host, friend):
    rematch = again(host)
    again(friend)

    host.do("leave")
    friend.do("leave")

    assert rematch.names == ["Host", "Friend"]


def test_an_offer_takes_up_none_of_your_games_and_cannot_pass_their_limit(host, friend):
    again(host)
    games = [set_table(friend.client, HERE, COMPUTER) for _ in range(MOST_OPEN_GAMES - 1)]

    assert "Finish or leave one" in friend.send("again").text
    games[0].do("leave")
    assert again(friend).names == ["Host", "Friend"]


def test_an_offer_follows_a_linked_player(host, friend, new_client):
    rematch, laptop = again(host), new_client()
    set_table(laptop, HERE, COMPUTER)

    link(laptop, friend.client)

    assert again(Guest(laptop, host.id)).id == rematch.id
    assert rematch.names == ["Host", "Friend"]


def test_an_offer_keeps_no_name_of_someone_who_is_erased_before_accepting(host, friend, database_url):
    again(host)

    friend.client.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()

    assert "Friend" not in str(contents(database_url))
