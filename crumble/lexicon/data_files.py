"""Reading the files in data/."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent / "data"


def lines(name: str) -> list[str]:
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def rows(database: Path, query: str, *values: str) -> Iterator[Any]:
    """A query's rows, read one at a time, so that the file costs a server no memory."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro&immutable=1", uri=True)) as connection:
        yield from connection.execute(query, values)
