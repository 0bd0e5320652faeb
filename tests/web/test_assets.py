import pytest

from crumble.resources import STATIC
from crumble.web.assets import asset_url

SCRIPT = "js/pages/day.js"


def test_a_script_comes_with_all_that_it_imports_compressed_or_not(client):
    plain = client.get(asset_url(SCRIPT), headers={"Accept-Encoding": "identity"})
    gzipped = client.get(asset_url(SCRIPT), headers={"Accept-Encoding": "gzip, br"})

    assert "class GamePage" in plain.text
    assert gzipped.text == plain.text
    assert gzipped.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    assert gzipped.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert "Accept-Encoding" in gzipped.headers["Vary"]
    assert gzipped.headers["ETag"] != plain.headers["ETag"]


def test_this_releases_files_are_served_without_the_disk(client, monkeypatch):
    monkeypatch.delattr("starlette.staticfiles.StaticFiles.lookup_path")

    assert client.get(asset_url("images/card.png")).content == (STATIC / "images/card.png").read_bytes()


@pytest.mark.parametrize("folder", ["/static", "/static/0123456789"])
def test_any_other_address_gives_the_source_as_written(client, folder):
    assert client.get(f"{folder}/{SCRIPT}").content == (STATIC / SCRIPT).read_bytes()


@pytest.mark.parametrize("address", [asset_url(SCRIPT), f"/static/{SCRIPT}"], ids=["current", "plain"])
def test_a_file_that_the_browser_has_is_not_sent_again(client, address):
    again = client.get(address, headers={"If-None-Match": client.get(address).headers["ETag"]})

    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize("path", ["js/nothing.js", "js", "%2e%2e/%2e%2e/pyproject.toml"])
def test_what_is_no_static_file_is_not_found(client, path):
    assert client.get(asset_url(path)).status_code == 404


def test_a_file_cannot_be_written_to(client):
    assert client.post(asset_url(SCRIPT)).status_code == 405
