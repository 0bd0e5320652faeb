import pytest

from tests.helpers.desk import Editor, put_admin


@pytest.fixture
def editor(site, new_client):
    put_admin(site)
    return Editor(new_client())
