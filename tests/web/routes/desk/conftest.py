import pytest

from tests.helpers.desk import Editor, put_admin
from tests.helpers.makers import signed_in_maker


@pytest.fixture
def editor(site, new_client):
    put_admin(site)
    return Editor(new_client())


@pytest.fixture
def maker(site, new_client):
    return signed_in_maker(site, new_client())


@pytest.fixture
def other_maker(site, new_client):
    return signed_in_maker(site, new_client(), "Other")
