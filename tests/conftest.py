from contextlib import nullcontext
from functools import cache

import pytest
from argon2 import PasswordHasher
from fastapi.testclient import TestClient
from hypothesis import settings as hypothesis_settings

from crumble.services import shipped_boards
from crumble.services.desk import passwords
from crumble.settings import Settings
from crumble.web.app import create_app
from tests.helpers.desk import Editor, put_admin
from tests.helpers.makers import signed_in_maker
from tests.helpers.nginx import nginx_before
from tests.helpers.playing import Player, SetClock, put_board
from tests.helpers.servers import serve_in_thread

pytest_plugins = ["tests.helpers.databases", "tests.helpers.browser.engines", "tests.helpers.selection"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def quick_starts():
    """Over a thousand tests start a site, and half of them sign in. Neither need be slow each time."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("shipped_days", "read_corrections"):
            patch.setattr(shipped_boards, name, cache(getattr(shipped_boards, name)))
        patch.setattr(passwords, "_hasher", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
        yield


@pytest.fixture
def settings_changes():
    """Parametrize this to run a test under other settings."""
    return {}


@pytest.fixture
def settings(database_url, settings_changes):
    return Settings(
        **{"database_url": database_url, "timezone": "UTC", "rate_limit": "on"} | settings_changes
    )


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
    base_url = f"http://testserver{app.state.site.settings.base_path}"
    return lambda **options: TestClient(app, **{"base_url": base_url} | options)


@pytest.fixture
def client(new_client):
    return new_client()


@pytest.fixture
def player(client):
    return Player(client)


@pytest.fixture
def address(app):
    """The same site on a real port. With a base path, it is behind nginx, and this ends in that path."""
    base = app.state.site.settings.base_path
    with (
        serve_in_thread(app) as address,
        nginx_before({base: address}) if base else nullcontext(address) as origin,
    ):
        yield origin + base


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
