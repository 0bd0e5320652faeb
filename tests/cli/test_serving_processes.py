import socket
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from tests.helpers.loose_ends_tables import COMPUTER, HERE, set_table
from tests.helpers.servers import serve_as_process, wait_until

pytestmark = [
    pytest.mark.only_on("sqlite"),
    pytest.mark.skipif(sys.platform != "linux", reason="These read /proc"),
]


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for file in lists for child in file.read_text().split()]
    return children + [each for child in children for each in descendants(child)]


def is_running(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    return False


def test_when_the_parent_is_killed_outright_nothing_is_left_and_the_port_is_free(database_url):
    with (
        serve_as_process(database_url, "--workers", "2") as (address, process),
        httpx.Client(base_url=address, timeout=30) as client,
    ):
        host = set_table(client, HERE, COMPUTER)
        host.take_turn(host.table)  # which starts the computer's process
        started = descendants(process.pid)
        assert len(started) >= 3

        process.kill()

        wait_until(lambda: not any(map(is_running, started)), "the workers to exit")
    socket.create_server(("127.0.0.1", urlsplit(address).port)).close()


def test_a_low_limit_on_open_files_does_not_shut_a_crowd_out(database_url):
    limited = ["sh", "-c", 'ulimit -Sn 64 && exec "$@"', "sh", sys.executable, "-m", "crumble"]
    with serve_as_process(database_url, command=limited) as (address, _):
        crowd = [socket.create_connection(("127.0.0.1", urlsplit(address).port)) for _ in range(100)]

        assert httpx.get(address, timeout=30).status_code == 200

        for connection in crowd:
            connection.close()
