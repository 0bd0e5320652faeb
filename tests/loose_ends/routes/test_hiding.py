"""A site whose owner has hidden Loose Ends."""

from tests.helpers.choices import choose
from tests.helpers.desk import words_on
from tests.helpers.loose_ends_tables import COMPUTER, FRIEND, HERE, TABLES, set_table


def test_a_newcomer_meets_no_word_of_the_game_until_it_is_shown_again(site, client):
    choose(site, loose_ends=False)

    for path in ("/", "/archive", "/stats", "/how-to-play", "/scoring", "/progress", "/loose-ends"):
        assert "Loose Ends" not in client.get(path).raise_for_status().text, path
    refused = client.post(TABLES, json={"seats": [HERE, COMPUTER]})
    assert (refused.status_code, refused.json()["detail"]) == (
        422,
        "This site starts no new games of Loose Ends.",
    )

    choose(site, loose_ends=True)
    assert "Play Loose Ends" in client.get("/").text
    assert client.post(TABLES, json={"seats": [HERE, COMPUTER]}).status_code == 201


def test_a_table_from_before_can_be_found_and_joined_but_not_played_again(site, client, new_client):
    table = set_table(client, HERE, FRIEND)
    choose(site, loose_ends=False)

    lobby = client.get("/loose-ends")
    assert table.page_url in lobby.text
    assert "You can still finish" in words_on(lobby)
    assert new_client().post(f"{TABLES}/{table.id}/join", json={"name": "Guest"}).status_code == 200
    assert "no new games" in client.post(f"{TABLES}/{table.id}/again", json={}).json()["detail"]
