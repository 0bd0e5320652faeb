from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from crumble.web.app import create_app
from tests.helpers.histories import stats
from tests.helpers.loose_ends_tables import CENTRE, COMPUTER, HERE, Guest, set_table


def test_a_tile_is_placed_explained_and_replaced_from_the_bag(host, friend):
    assert host.place("j", CENTRE).json()["rack"] == "IPDZ"

    table = friend.place("A", [8, 9]).json()

    assert table["rows"][8] == "........JA......."
    [word] = table["history"][-1]["placed"]["words"]
    assert (word["direction"], word["text"][8 - word["start"][1] :][:2]) == ("across", "JA")
    assert (table["turn"], table["to_move"]) == (2, 0)


def test_a_refused_tile_names_its_line_and_costs_nothing(client):
    both = set_table(client, HERE, HERE)
    both.follow_the_example(3)
    before = both.table

    reply = both.place("X", [8, 7])

    assert reply.status_code == 422
    assert reply.json()["detail"] == "The row cannot be explained: no word fits XJAI there."
    assert [(fault["direction"], fault["run"]["start"]) for fault in reply.json()["faults"]] == [
        ("across", [8, 7])
    ]
    assert both.table == before


@pytest.mark.parametrize(
    ("letter", "square"),
    [("A", CENTRE), ("J", [8, 9]), ("J", [8, 17]), ("J", [-1, 8]), ("JI", CENTRE), ("", CENTRE), ("J", [8])],
)
def test_a_tile_that_is_not_held_or_has_no_place_is_refused(host, letter, square):
    assert host.place(letter, square).status_code == 422
    assert host.table["turn"] == 0


def test_the_cost_shown_for_a_square_is_paid_by_the_opener_alone(client):
    both = set_table(client, HERE, HERE)
    both.follow_the_example(7)
    assert {"square": [7, 11], "cost": 1} in both.table["open_squares"]

    both.place("E", [7, 11])

    assert {"square": [6, 11], "cost": 0} in both.table["open_squares"]
    assert [seat["paid"] for seat in both.place("Z", [6, 11]).json()["seats"]] == [0, 1]


def test_a_table_that_explains_itself_checks_the_movers_words(client):
    both = set_table(client, HERE, HERE, explain_yourself=True)
    both.place("J", CENTRE)

    assert "needs a word for JA" in both.place("A", [8, 9]).json()["detail"]
    assert "JUG does not fit" in both.place("A", [8, 9], across="jug").json()["detail"]
    placed = both.place("A", [8, 9], across=" pyjamas ").json()["history"][-1]["placed"]
    assert placed["words"] == [{"text": "PYJAMAS", "start": [8, 6], "direction": "across"}]


def test_only_a_stuck_player_may_pass_and_they_get_a_new_rack(client):
    both = set_table(client, HERE, HERE)
    assert both.send("pass", turn=0).json()["detail"] == "You have a move, so you cannot pass."
    both.follow_the_example(37)
    assert client.get(f"{both.url}?ready_for=37").json()["must_pass"]
    assert client.get(f"{both.url}/suggestion?turn=37").json() == {"move": None}

    table = both.do("pass", turn=37)

    assert table["history"][-1] == {"seat": 1, "placed": None, "cost": 0, "swapped": True}
    both.take_turn(table)
    assert client.get(f"{both.url}?ready_for=39").json()["rack"] not in ("", "QBMD")


def test_only_the_player_whose_turn_it_is_can_move(host, friend, new_client):
    move = {"turn": 0, "letter": "J", "square": CENTRE}
    asked = [friend.send("place", **move), friend.send("pass", turn=0), friend.send("computer-move", turn=0)]
    asked.append(friend.client.get(f"{friend.url}/suggestion?turn=0"))

    assert [reply.status_code for reply in asked] == [409] * 4
    assert Guest(new_client(), host.id).send("place", **move).status_code == 404
    assert host.table["turn"] == 0


@pytest.mark.parametrize(
    ("seats", "action"), [((HERE, HERE), "place"), ((COMPUTER, COMPUTER, HERE), "computer-move")]
)
def test_copies_of_a_move_sent_at_once_play_once(client, seats, action):
    game = set_table(client, *seats)

    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(lambda _: game.send(action, turn=0, letter="J", square=CENTRE), range(6)))

    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert {reply.json().get("table", reply.json())["turn"] for reply in replies} == {1}
    assert game.table["turn"] == 1


def test_a_suggestion_plays_nothing(host):
    before = host.table

    move = host.client.get(f"{host.url}/suggestion?turn=0").json()["move"]

    assert (move["square"], move["letter"] in before["rack"]) == (CENTRE, True)
    assert host.table == before


@pytest.mark.parametrize("explain_yourself", [False, True])
def test_a_whole_game_ends_with_the_count_and_leaves_crumble_alone(client, explain_yourself):
    before = stats(client)
    rivals = [{"kind": "computer", "strength": strength} for strength in ("easy", "medium", "hard")]
    game = set_table(client, HERE, *rivals, explain_yourself=explain_yourself)

    table = game.finish()

    totals = [seat["total"] for seat in table["seats"]]
    assert totals == [seat["paid"] + 3 * seat["tiles"] for seat in table["seats"]]
    assert table["winners"] == [seat for seat, total in enumerate(totals) if total == min(totals)]
    for direction, ending in table["endings"].items():
        assert {word["direction"] for word in ending["words"]} == {direction}
    assert game.send("pass", turn=table["turn"]).json()["detail"] == "This game is over."
    assert stats(client) == before


def test_another_server_carries_on_where_one_stopped(client, settings, clock):
    game = set_table(client, HERE, COMPUTER)
    left_off = game.place("J", CENTRE).json()

    with TestClient(create_app(settings, clock), cookies=client.cookies) as elsewhere:
        resumed = Guest(elsewhere, game.id)
        assert resumed.table == left_off
        moved = resumed.do("computer-move", turn=1)

    assert client.get(f"{game.url}/revision").json() == {"revision": left_off["revision"] + 1}
    assert game.table == moved
