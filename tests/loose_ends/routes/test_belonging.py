from crumble.loose_ends import schema
from tests.helpers.histories import count_rows, export, link
from tests.helpers.loose_ends_tables import CENTRE, COMPUTER, HERE, Guest, listed, set_table
from tests.helpers.table_contents import contents


def erase(client):
    client.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()


def test_linked_devices_share_their_games(client, new_client):
    other = new_client()
    mine, theirs = set_table(client, HERE, COMPUTER), set_table(other, HERE, COMPUTER)

    link(client, other)

    assert set(listed(client)) == set(listed(other)) == {mine.id, theirs.id}
    assert Guest(client, theirs.id).place("J", CENTRE).is_success


def test_two_players_at_one_table_who_link_play_on_as_if_round_one_device(host, friend):
    before = host.table

    link(host.client, friend.client)

    table = friend.table
    assert ([seat["yours"] for seat in table["seats"]], table["rack"]) == ([True, True], "")
    assert table["revision"] > before["revision"]
    assert listed(host.client) == [host.id]
    assert friend.finish()["winners"]


def test_an_export_holds_each_game_move_by_move(host, friend):
    host.place("J", CENTRE)

    [game] = export(friend.client)["loose_ends"]

    assert (game["id"], game["rack"], game["totals"]) == (host.id, "AXUK", None)
    assert [(seat["name"], seat["yours"]) for seat in game["seats"]] == [("Host", False), ("Friend", True)]
    assert game["moves"] == [{"seat": 0, "letter": "J", "square": CENTRE, "words": [], "cost": 0}]


def test_erasing_takes_a_players_name_and_own_games_but_lets_others_play_on(site, host, friend, database_url):
    set_table(host.client, {"kind": "here", "name": "Host"}, COMPUTER).place("J", CENTRE)

    erase(host.client)

    assert "Host" not in str(contents(database_url)["loose_ends_seats"])
    assert (listed(host.client), count_rows(site, schema.matches)) == ([], 1)
    assert friend.finish()["winners"]


def test_erasing_leaves_others_their_finished_game_and_frees_no_seat(host, friend, new_client):
    host.do("hand-over", seat=1)
    totals = [seat["total"] for seat in host.finish()["seats"]]

    erase(host.client)

    assert friend.names == ["Player 1", "Friend"]
    assert [seat["total"] for seat in friend.table["seats"]] == totals
    assert Guest(new_client(), host.id).send("join").status_code == 422
