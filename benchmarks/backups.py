"""Taking a site from SQLite to PostgreSQL, to a backup, and back, by the commands that a host runs.

python -m benchmarks.backups
"""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from time import perf_counter

from sqlalchemy import func, select

from benchmarks.loading import machine, scratch_database
from benchmarks.population import DAYS, store_real_games
from crumble.services.site import prepare_database
from crumble.settings import Settings
from crumble.storage import boards
from crumble.storage.connections import connected
from crumble.storage.schema.play import games
from crumble.storage.whole_schema import metadata
from tests.helpers.many_games import multiply_games
from tests.helpers.postgres import Cluster, private_cluster
from tests.helpers.sample_site import FOLDER

SIZES = (10_000, 100_000)

# The command reports its own peak memory, since the figure that a parent can ask for includes the parent's.
_COMMAND = """
import atexit, pathlib, crumble.cli
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text()))
crumble.cli.main()
"""


def fill(url: str, size: int) -> None:
    """Start from the newest kept sample, which has rows in every table."""
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as file:
        file.executescript(max(FOLDER.glob("*.sql")).read_text(encoding="utf-8"))
    prepare_database(Settings(database_url=url))
    with connected(url) as engine, engine.begin() as db:
        db.exec_driver_sql("BEGIN")
        for day in DAYS[:10]:
            published = boards.on_day(db, day)
            assert published
            store_real_games(db, published)
        stored = db.execute(select(func.count()).select_from(games)).scalar_one()
        multiply_games(db, -(-size // stored))


def summary(url: str) -> dict[str, tuple[int, int]]:
    """Each table's number of rows, and the sum of their hashes, which does not depend on their order."""
    found = {}
    with connected(url) as engine, engine.connect() as db:
        for name, table in metadata.tables.items():
            count = total = 0
            for row in db.execute(select(table).execution_options(yield_per=10_000)):
                count += 1
                total += int.from_bytes(sha256(repr(tuple(row)).encode()).digest())
            found[name] = count, total
    return found


def measure(label: str, url: str, *arguments: str) -> None:
    began = perf_counter()
    environment = {**os.environ, "CRUMBLE_DATABASE_URL": url}
    printed = subprocess.check_output(
        [sys.executable, "-c", _COMMAND, *arguments], env=environment, text=True
    )
    megabytes = int(printed.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    print(f"  {label:24} {perf_counter() - began:5.1f} s, at most {megabytes:.0f} MB", flush=True)


def round_trip(cluster: Cluster, size: int) -> None:
    with scratch_database() as first, scratch_database() as last, cluster.database() as postgres:
        fill(first, size)
        original = summary(first)
        rows = {name: count for name, (count, _) in original.items()}
        print(
            f"{rows['games']:,} games; {sum(rows.values()):,} rows in {sum(map(bool, rows.values()))} tables"
        )
        backup = str(Path(last.removeprefix("sqlite:///")).with_name("backup"))
        measure("SQLite to PostgreSQL", first, "copy-to-postgres", postgres)
        measure("PostgreSQL to a backup", postgres, "backup", backup)
        measure("The backup to SQLite", last, "restore", backup)
        for url in (postgres, last):
            differing = [name for name, found in summary(url).items() if found != original[name]]
            assert not differing, f"These tables differ: {differing}"
        print(f"  All {len(original)} tables are the same on PostgreSQL and at the end.", flush=True)


def main() -> None:
    print(machine())
    with private_cluster(durable=True) as cluster:
        for size in SIZES:
            round_trip(cluster, size)


if __name__ == "__main__":
    main()
