import pytest

from tests.helpers.loose_ends_tables import FRIEND, deal_as_in_the_example, set_table


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    deal_as_in_the_example(monkeypatch)


@pytest.fixture
def host(client):
    return set_table(client, {"kind": "here", "name": "Host"}, FRIEND)


@pytest.fixture
def friend(host, new_client):
    return host.invite(new_client(), "Friend")
