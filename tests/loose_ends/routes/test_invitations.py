"""The pages that someone with a table's link is shown."""

import pytest


def test_the_rules_of_a_table_lead_back_to_it_and_take_no_seat(host, new_client):
    for client, place in (host.client, "game"), (new_client(), "invitation"):
        assert f'href="{host.page_url}/rules"' in client.get(host.page_url).text
        assert f'href="{host.page_url}">Back to your {place}<' in client.get(f"{host.page_url}/rules").text
    assert host.table["seats"][1]["free"]


@pytest.mark.parametrize("table_id", ["0" * 24, "<b>"])
def test_the_rules_of_a_table_that_has_gone_lead_to_the_lobby(client, table_id):
    page = client.get(f"/loose-ends/tables/{table_id}/rules").raise_for_status().text

    assert "Back to your" not in page
    assert 'class="button primary" href="/loose-ends"' in page


def test_an_invitation_stands_while_the_computer_plays_the_seat_and_ends_with_the_game(host, new_client):
    late = new_client()
    assert "has been playing your seat" not in late.get(host.page_url).text

    host.do("hand-over", seat=1)
    assert "has been playing your seat" in late.get(host.page_url).text

    host.finish()
    assert "This game is over" in late.get(host.page_url).text
