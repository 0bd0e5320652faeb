"""The files that a host installs from: the package's metadata and the examples in deploy/."""

import re
import socket
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from crumble.settings import Settings
from tests.helpers.nginx import BASE_PATH, nginx_before
from tests.helpers.servers import free_port, serve_in_thread

ROOT = Path(__file__).parents[1]
LICENCE_OF_NOTICE = {
    "AGID": "LicenseRef-AGID",
    "Apache-2.0": "Apache-2.0",
    "CMUDICT": "BSD-2-Clause",
    "LDNOOBW": "CC-BY-4.0",
    "SCOWL": "LicenseRef-SCOWL",
    "cuss": "MIT",
    "figtree": "OFL-1.1",
    "fraunces": "OFL-1.1",
    "meanings-MODELS": "Apache-2.0",
    "meanings-WORDNET": "LicenseRef-WordNet",
    "pyinflect": "MIT",
    "wordfreq": "CC-BY-SA-4.0",
}


def test_the_package_declares_and_carries_the_licence_of_everything_in_it():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    notices = {file for folder in ("crumble", "static") for file in (ROOT / folder).rglob("*-LICENSE.txt")}

    assert notices <= {file for pattern in project["license-files"] for file in ROOT.glob(pattern)}
    licences = {LICENCE_OF_NOTICE[file.name.removesuffix("-LICENSE.txt")] for file in notices}
    assert set(project["license"].split(" AND ")) == licences


def test_compose_passes_on_every_setting_that_a_container_can_use():
    passed = re.findall(r"CRUMBLE_(\w+): ", (ROOT / "deploy/compose.yaml").read_text())

    assert set(Settings.model_fields) - set(map(str.lower, passed)) <= {"network_address"}


@pytest.mark.parametrize("example", ["nginx.conf", "nginx-path.conf"])
def test_nginx_logs_no_token_when_the_server_is_down(example, capfd):
    with nginx_before({BASE_PATH: f"http://127.0.0.1:{free_port()}"}, example=example) as origin:
        reply = httpx.get(f"{origin}{BASE_PATH}/admin/join?token=secret")

    assert reply.status_code == 502
    assert "secret" not in capfd.readouterr().err


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("settings_changes", [{"base_path": BASE_PATH}])
@pytest.mark.parametrize("example", ["nginx.conf", "nginx-path.conf"])
def test_nginx_passes_on_the_host_even_of_a_request_with_no_host_header(example, app):
    with serve_in_thread(app) as address, nginx_before({BASE_PATH: address}, example=example) as origin:
        assert f'content="{origin}{BASE_PATH}/' in httpx.get(f"{origin}{BASE_PATH}/").text
        with socket.create_connection(("127.0.0.1", urlsplit(origin).port)) as connection:
            # Like HTTP/3, this names the host without that header.
            connection.sendall(f"GET http://crumble.example{BASE_PATH}/ HTTP/1.0\r\n\r\n".encode())
            page = connection.makefile(encoding="utf-8").read()

    assert f'content="http://crumble.example{BASE_PATH}/' in page
