"""Starting servers on loopback, and loading them with wrk. Linux only: processor time comes from /proc."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any, NamedTuple

from sqlalchemy import func, select

from crumble.storage.connections import connected
from crumble.storage.schema.play import moves
from tests.helpers.postgres import private_cluster
from tests.helpers.servers import serve_as_process

Request = tuple[str, str, dict[str, Any] | None]
"""Method, path and body."""

_runs = count(1)


class Server(NamedTuple):
    address: str
    pid: int

    @property
    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def children(self) -> list[str]:
        found = subprocess.run(["pgrep", "-P", str(self.pid)], capture_output=True, text=True)
        return found.stdout.split()

    def megabytes(self, measure: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{measure}:")[2].split()[0]) * 1024 / 1e6


class Load(NamedTuple):
    answered: int
    seconds: float
    p99_ms: float
    errors: int
    """Replies of 400 and over, broken connections, and waits of over ten seconds."""
    processor_seconds: float

    @property
    def rate(self) -> float:
        return self.answered / self.seconds

    @property
    def processor_seconds_each(self) -> float:
        return self.processor_seconds / self.answered


@contextmanager
def scratch_database(postgres: bool = False) -> Iterator[str]:
    if postgres:
        with private_cluster(durable=True) as cluster, cluster.database() as url:
            yield url
    else:
        # In the current folder, because /tmp may be in memory, where a flush costs nothing.
        with TemporaryDirectory(dir=".", prefix=".benchmark-") as folder:
            yield f"sqlite:///{Path(folder).resolve() / 'crumble.sqlite3'}"


@contextmanager
def serving(database_url: str, app: str | None = None, workers: int = 1) -> Iterator[Server]:
    """`crumble serve`, or one of `benchmarks.apps`. Rate limits are on, and each player has an address."""
    command = [sys.executable, "-m", *(["benchmarks.apps", app] if app else ["crumble"])]
    options = [] if app else ["--workers", str(workers)]
    settings = {"CRUMBLE_RATE_LIMIT": "on", "CRUMBLE_TRUSTED_PROXIES": "127.0.0.1"}
    with serve_as_process(database_url, *options, command=command, quiet=True, **settings) as (
        address,
        process,
    ):
        yield Server(address, process.pid)


def load(
    server: Server,
    scripts: Sequence[Sequence[Request]],
    seconds: int,
    connections: int = 32,
    returning: int = 0,
) -> Load:
    """Each player follows one of the scripts. All are new, unless some `returning` ones take turns."""
    if not shutil.which("wrk"):
        sys.exit("This benchmark needs wrk. On Debian or Ubuntu: apt-get install wrk")
    with NamedTemporaryFile("w") as file:
        for number, script in enumerate(scripts, 1):
            for method, path, body in script:
                print(number, method, path, json.dumps(body) if body else "", sep="\t", file=file, flush=True)
        options = [
            f"-c{connections}",
            f"-d{seconds}",
            "-t1",
            "--timeout=10",
            "-s",
            Path(__file__).with_name("players.lua"),
        ]
        before = server.processor_seconds
        command = [
            "wrk",
            *options,
            server.address,
            "--",
            file.name,
            0 if returning else next(_runs),
            returning,
        ]
        report = subprocess.check_output(list(map(str, command)), text=True, timeout=seconds + 30)
    answered, microseconds, p99, errors = map(int, report.partition("RESULT")[2].split())
    return Load(answered, microseconds / 1e6, p99 / 1e3, errors, server.processor_seconds - before)


def player_headers(number: int) -> dict[str, str]:
    """Those of a returning player, numbered from 1, as players.lua makes them."""
    return {
        "Cookie": f"crumble_player={number:043}",
        "X-Forwarded-For": f"10.0.{number // 256 % 256}.{number % 256}",
    }


def stored_moves(database_url: str) -> int:
    with connected(database_url) as engine, engine.connect() as connection:
        return connection.execute(select(func.count()).select_from(moves)).scalar_one()


def machine() -> str:
    return f"{os.cpu_count()} cores; load average {os.getloadavg()[0]:.1f} at the start"
