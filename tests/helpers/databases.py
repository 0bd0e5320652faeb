"""Gives each test a database of its own.

That is SQLite, and with `--postgres` PostgreSQL as well, except in the browser tests.
"""

import shutil

import pytest

from crumble.services.site import prepare_database
from crumble.settings import Settings
from tests.helpers.postgres import find_programs, private_cluster


def pytest_configure(config):
    if config.getoption("--postgres") and not find_programs():
        raise pytest.UsageError(
            "--postgres needs PostgreSQL's server. Install it, or put initdb on the PATH."
        )


def pytest_generate_tests(metafunc):
    if "database_kind" not in metafunc.fixturenames:
        return
    if marker := metafunc.definition.get_closest_marker("only_on"):
        metafunc.parametrize("database_kind", marker.args)
    elif metafunc.config.getoption("--postgres") and "browser" not in metafunc.fixturenames:
        metafunc.parametrize("database_kind", ["sqlite", "postgresql"])


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture(scope="session")
def postgres():
    with private_cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def prepared_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("prepared") / "crumble.sqlite3"
    prepare_database(Settings(database_url=f"sqlite:///{path}"))
    return path


@pytest.fixture(scope="session")
def prepared_postgres(postgres):
    with postgres.database() as url:
        prepare_database(Settings(database_url=url))
        yield url


@pytest.fixture
def database_url(database_kind, request, tmp_path):
    """A migrated database with the shipped boards."""
    if database_kind == "sqlite":
        yield f"sqlite:///{shutil.copy(request.getfixturevalue('prepared_file'), tmp_path)}"
    else:
        with request.getfixturevalue("postgres").database(
            request.getfixturevalue("prepared_postgres")
        ) as url:
            yield url


@pytest.fixture
def empty_database_url(database_kind, request, tmp_path):
    """A database that Crumble has never opened."""
    if database_kind == "sqlite":
        yield f"sqlite:///{tmp_path / 'new' / 'crumble.sqlite3'}"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url
