"""A private PostgreSQL: a cluster in a temporary folder, on loopback, that is never run as root."""

import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from tests.helpers.servers import free_port


def find_programs():
    """The folder of the server's programs, which Debian keeps off the PATH; None if there is none."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, folder):
        self.folder, self.port, self._numbers = Path(folder), free_port(), count()
        self._password = secrets.token_hex(16)
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def url(self, name):
        return f"postgresql://crumble:{self._password}@127.0.0.1:{self.port}/{name}"

    def create(self, durable):
        (self.folder / "password").write_text(self._password)
        if self._user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self._user)
        self._run(
            "initdb", "-Ucrumble", "-Apassword", "--pwfile=password", "-EUTF8", "--locale=C", "--no-sync"
        )
        with (self.folder / "data/postgresql.conf").open("a") as file:
            file.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n")
            # A zone other than UTC shows up any query that leans on the server's own.
            file.write(f"fsync={'on' if durable else 'off'}\ntimezone='Pacific/Auckland'\n")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    @contextmanager
    def database(self, like="template0", options=""):
        """Yields the URL of a new database, empty or a copy of another."""
        name = f"site_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]} {options}")
        try:
            yield self.url(name)
        finally:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [find_programs() / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def private_cluster(durable=False):
    with TemporaryDirectory(prefix="crumble-postgres-") as folder:
        cluster = Cluster(folder)
        cluster.create(durable)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
