import shutil
import subprocess

import pytest
from sqlalchemy import text

from crumble.errors import Refusal, Unavailable
from crumble.storage.opening import open_database
from crumble.storage.postgres_tls import tls_options
from crumble.storage.start_checks import check_database
from tests.helpers.nginx import MAKE_CERTIFICATE
from tests.helpers.playing import wait_for

IS_ENCRYPTED = text("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


def as_if_remote(url):
    """127.1 is short for 127.0.0.1, but Crumble takes it for a host's name."""
    return url.replace("@127.0.0.1:", "@127.1:")


@pytest.mark.parametrize(
    ("given", "variables", "required"),
    [
        ({"host": "db"}, {}, True),
        ({"host": "localhost,192.0.2.1"}, {}, True),
        ({"host": "localhost", "hostaddr": "192.0.2.1"}, {}, True),
        ({}, {"PGHOST": "db"}, True),
        ({"host": "db", "sslmode": "disable"}, {}, False),
        ({"host": "db", "sslrootcert": "system"}, {}, False),
        ({"host": "db"}, {"PGSSLMODE": "verify-full"}, False),
        ({"host": "LocalHost,127.0.0.1,::1,/run/postgresql"}, {}, False),
        ({}, {}, False),
    ],
)
def test_tls_is_required_of_another_machine_unless_a_mode_was_chosen(given, variables, required, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    assert tls_options(given) == ({"sslmode": "require"} if required else {})


def test_another_machine_without_tls_is_refused_with_a_fix_that_works(postgres):
    with postgres.database() as url:
        with pytest.raises(Refusal, match=r"offers no TLS.*\?sslmode=disable"):
            check_database(as_if_remote(url))
        check_database(as_if_remote(url) + "?sslmode=disable")


def test_every_kind_of_connection_insists_on_tls_and_uses_it(postgres):
    def encrypted(kind):
        return wait_for(kind(lambda connection: connection.scalar(IS_ENCRYPTED)))

    def turn_tls(on_or_off):
        postgres.execute(f"ALTER SYSTEM SET ssl = {on_or_off}")
        postgres.stop()
        postgres.start()

    data = postgres.folder / "data"
    command = MAKE_CERTIFICATE.replace("key.pem", "server.key").replace("certificate.pem", "server.crt")
    subprocess.run(command.split(), cwd=data, check=True, capture_output=True)
    shutil.chown(data / "server.key", data.stat().st_uid)
    database = open_database(as_if_remote(postgres.url("postgres")))

    for kind in (database.peek, database.read):
        with pytest.raises(Unavailable, match="SSL was required"):
            encrypted(kind)
    turn_tls("on")
    try:
        assert encrypted(database.peek) and encrypted(database.read)
    finally:
        database.close()
        turn_tls("off")
