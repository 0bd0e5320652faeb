import shutil

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings as hypothesis_settings

from crumble.services.site import prepare_database
from crumble.settings import Settings
from crumble.web.app import create_app
from tests.servers import serve_in_thread
from tests.support import Player, SetClock, put_board

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def prepared_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("prepared") / "crumble.sqlite3"
    prepare_database(Settings(database_url=f"sqlite:///{path}"))
    return path


@pytest.fixture
def database_url(prepared_file, tmp_path):
    """A migrated database of the test's own, with the shipped boards."""
    return f"sqlite:///{shutil.copy(prepared_file, tmp_path)}"


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url, timezone="UTC", rate_limit="on")


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def app(settings, clock):
    """The site on the morning of TODAY, whose board is NOISES."""
    app = create_app(settings, clock)
    put_board(app.state.site)
    yield app
    app.state.site.close()


@pytest.fixture
def site(app):
    return app.state.site


@pytest.fixture
def new_client(app):
    """Makes clients, each with a cookie jar of its own."""
    return lambda **options: TestClient(app, **options)


@pytest.fixture
def client(new_client):
    return new_client()


@pytest.fixture
def player(client):
    return Player(client)


@pytest.fixture
def address(app):
    """The same site on a real port."""
    with serve_in_thread(app) as address:
        yield address
