import pytest

from tests.helpers.browser.profiles import share_cookie
from tests.helpers.browser.table_page import TablePage
from tests.helpers.loose_ends_tables import deal_as_in_the_example, set_table


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    deal_as_in_the_example(monkeypatch)


@pytest.fixture
def open_table(client, address):
    """Sets a table through the API, and opens it some way into the example game."""

    def open_table(page, *seats, turns=0, **options):
        share_cookie(page, client, address)
        game = set_table(client, *seats, **options)
        game.follow_the_example(turns)
        page.goto(game.page_url)
        return TablePage(page), game

    return open_table


@pytest.fixture
def open_as_friend(new_client, address):
    """Joins a table through the API, and opens it."""

    def open_as_friend(page, game, name):
        client = new_client()
        share_cookie(page, client, address)
        friend = game.invite(client, name)
        page.goto(game.page_url)
        return TablePage(page), friend

    return open_as_friend
