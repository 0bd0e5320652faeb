import io
import sys
from typing import NamedTuple

import pytest

from crumble.cli import main


class Ran(NamedTuple):
    code: int
    said: str


@pytest.fixture
def crumble(database_url, monkeypatch, capsys):
    """Runs the command on the test's own database."""
    monkeypatch.setenv("CRUMBLE_DATABASE_URL", database_url)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["crumble", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stopped:
            main()
        return Ran(stopped.value.code, "".join(capsys.readouterr()))

    return run
