from crumble.loose_ends.rules.example import DEAL
from crumble.loose_ends.services import seating
from tests.helpers.histories import export
from tests.helpers.loose_ends_tables import CENTRE, FRIEND, HERE, TABLES, Guest, set_table


def test_nothing_sent_to_a_player_depends_on_the_other_rack_or_the_order_of_the_bags(new_client, monkeypatch):
    def everything_sent(deal):
        monkeypatch.setattr(seating, "new_deal", lambda *_: deal)
        client = new_client()
        host = set_table(client, HERE, FRIEND)
        host.invite(new_client())
        replies = [
            client.get(f"{host.url}/suggestion?turn=0"),
            host.place("J", CENTRE),
            host.place("A", [8, 9]),
        ]
        urls = host.url, f"{host.url}?ready_for=1", f"{host.url}/suggestion?turn=1", host.page_url, TABLES
        replies += [*map(client.get, urls), host.send("hand-over", seat=1), client.get("/loose-ends")]
        sent = [*(reply.text for reply in replies), str(export(client)["loose_ends"])]
        return [text.replace(host.id, "") for text in sent]

    own_rack, first_draw, hidden = DEAL.red[:4], DEAL.red[8], (DEAL.red[4:8] + DEAL.red[9:])[::-1]
    disguised = DEAL._replace(red=own_rack + hidden[:4] + first_draw + hidden[4:], white=DEAL.white[::-1])

    assert everything_sent(disguised) == everything_sent(DEAL)


def test_round_one_device_a_rack_is_sent_only_when_its_player_is_ready(client):
    both = set_table(client, HERE, HERE)

    def rack(ready_for):
        return client.get(f"{both.url}?ready_for={ready_for}").json()["rack"]

    assert (both.table["rack"], rack(0), rack(1)) == ("", "JIPD", "")
    assert "JIPD" not in client.get(both.page_url).text
    assert both.place("J", CENTRE).json()["rack"] == ""
    assert (rack(0), rack(1)) == ("", "AXUK")


def test_a_shared_device_is_not_shown_the_rack_of_a_friend_elsewhere(client, new_client):
    host = set_table(client, FRIEND, HERE, HERE)
    host.invite(new_client())

    assert client.get(f"{host.url}?ready_for=0").json()["rack"] == ""


def test_someone_with_the_link_but_no_seat_sees_no_game(host, friend, new_client):
    stranger = Guest(new_client(), host.id)

    assert stranger.client.get(host.url).status_code == 404
    assert "Friend" not in stranger.client.get(host.page_url).text
