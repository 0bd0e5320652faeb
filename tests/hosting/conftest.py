import pytest
from typer.testing import CliRunner

from crumble import cli


@pytest.fixture
def crumble():
    """Runs a command on a database and returns what it printed. A refusal is raised."""

    def run(database_url, *arguments):
        environment = {"CRUMBLE_DATABASE_URL": database_url}
        result = CliRunner().invoke(
            cli.app, list(map(str, arguments)), env=environment, catch_exceptions=False
        )
        assert result.exit_code == 0, result.output
        return result.output

    return run
