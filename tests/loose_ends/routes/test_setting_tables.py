from concurrent.futures import ThreadPoolExecutor

import pytest

from crumble.loose_ends.services.seating import MOST_OPEN_GAMES
from crumble.storage.schema.play import players
from tests.helpers.histories import count_rows
from tests.helpers.loose_ends_tables import (
    CENTRE,
    COMPUTER,
    FRIEND,
    HERE,
    Guest,
    ask_for_table,
    listed,
    set_table,
)


def test_a_table_seats_any_mix(client):
    table = set_table(client, HERE, FRIEND, COMPUTER, {"kind": "computer", "strength": "hard"}).table

    assert [(seat["name"], seat["yours"], seat["free"], seat["computer"]) for seat in table["seats"]] == [
        ("Player 1", True, False, None),
        ("Player 2", False, True, None),
        ("Computer 3", False, False, "easy"),
        ("Computer 4", False, False, "hard"),
    ]
    assert (table["rack"], table["red_left"], table["white_left"]) == ("JIPD", 14, 30)
    assert table["open_squares"] == [{"square": CENTRE, "cost": 0}]


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        ([HERE], "two to four"),
        ([HERE] * 5, "two to four"),
        ([COMPUTER, FRIEND], "one seat for yourself"),
        ([{"kind": "here", "name": "x" * 17}, COMPUTER], "16 letters"),
        ([HERE, {"kind": "cat"}], "kind"),
    ],
)
def test_a_table_that_cannot_be_set_is_refused_and_stores_nothing(site, client, seats, reason):
    reply = ask_for_table(client, *seats)

    assert reply.status_code == 422
    assert reason in reply.json()["detail"]
    assert count_rows(site, players) == 0


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0308 \n B ", "Zoë B"),
        ("a\x00b\u202ec", "abc"),
        ("\u200b\u200d", "Player 1"),
        ("👩‍🍳", "👩‍🍳"),
    ],
)
def test_a_name_is_one_line_of_visible_text(client, typed, kept):
    assert set_table(client, {"kind": "here", "name": typed}, COMPUTER).names[0] == kept


def test_a_name_stays_text_on_every_page(client, new_client):
    host = set_table(client, {"kind": "here", "name": "</script><b>"}, FRIEND)

    for reply in client.get("/loose-ends"), client.get(host.page_url), new_client().get(host.page_url):
        assert "<b>" not in reply.text
        assert "&lt;b&gt;" in reply.text or r"\u003cb\u003e" in reply.text


def test_open_games_are_limited_and_finishing_or_leaving_one_makes_room(client, host, new_client):
    elsewhere = set_table(new_client(), HERE, FRIEND)
    games = [set_table(client, HERE, COMPUTER) for _ in range(MOST_OPEN_GAMES - 1)]

    for refused in ask_for_table(client, HERE, COMPUTER), Guest(client, elsewhere.id).send("join"):
        assert (refused.status_code, "Finish or leave one" in refused.text) == (422, True)

    games[0].finish()
    host.do("leave")
    assert [ask_for_table(client, HERE, COMPUTER).status_code for _ in range(3)] == [201, 201, 422]


def test_games_begun_all_at_once_cannot_pass_the_limit(client, host):
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: ask_for_table(client, HERE, COMPUTER), range(MOST_OPEN_GAMES + 6)))

    assert len(listed(client)) == MOST_OPEN_GAMES


def test_games_are_listed_for_their_players_with_open_ones_first(client, clock, host, friend, new_client):
    clock.advance(minutes=1)
    later, finished = set_table(client, HERE, COMPUTER), set_table(client, HERE, COMPUTER)
    assert listed(client)[-1] == host.id
    clock.advance(minutes=1)
    host.place("J", CENTRE)
    clock.advance(minutes=1)
    finished.finish()

    assert listed(client) == [host.id, later.id, finished.id]
    assert listed(friend.client) == [host.id]
    assert listed(new_client()) == []
    assert all(game.page_url in client.get("/loose-ends").text for game in (host, later, finished))


def test_playing_again_keeps_the_table_but_invites_friends_afresh(client, new_client):
    host = set_table(client, HERE, FRIEND, {"kind": "computer", "strength": "hard"}, explain_yourself=True)

    again = host.invite(new_client(), "Friend").do("again")

    assert [(seat["name"], seat["free"], seat["computer"]) for seat in again["seats"]] == [
        ("Player 1", True, None),
        ("Friend", False, None),
        ("Computer", False, "hard"),
    ]
    assert (again["host"], again["explain_yourself"], again["id"] == host.id) == (True, True, False)
