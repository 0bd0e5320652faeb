"""Addresses that are meant for another device."""

import pytest

from tests.helpers.desk import Editor, put_admin
from tests.helpers.shared_links import put_link

THIS_COMPUTER = ["127.0.0.1:8000", "localhost:8000", "0.0.0.0:8000", "crumble.localhost"]
NEW_TABLE = {"seats": [{"kind": "here"}, {"kind": "friend"}]}


def handed_out(site, client):
    """Each page that offers an address, and the reply that has a link code."""
    put_admin(site)
    editor, link = Editor(client), put_link(site)
    table = client.post("/api/loose-ends/tables", json=NEW_TABLE).raise_for_status().json()
    at_desk = f"/admin/links/{link.id}"
    paths = [at_desk, f"{at_desk}/poster", "/progress", f"/loose-ends/tables/{table['id']}"]
    pages = [*(client.get(path).text for path in paths), editor.post("/people/invite", invitee="Sam").text]
    return pages, client.post("/api/progress/link-code").json()


@pytest.mark.parametrize("host", THIS_COMPUTER)
def test_no_qr_code_points_at_this_computer_and_each_page_says_what_to_do(site, new_client, host):
    pages, code = handed_out(site, new_client(base_url=f"http://{host}"))

    assert all("--local-network" in page and "A QR code" not in page for page in pages)
    assert code["qr"] is None


@pytest.mark.parametrize("settings_changes", [{"network_address": "192.168.1.20"}])
@pytest.mark.parametrize(
    ("host", "given"), [("127.0.0.1:8000", "192.168.1.20:8000"), ("school.example", "school.example")]
)
def test_on_a_network_each_page_gives_an_address_that_others_can_open(site, new_client, host, given):
    pages, code = handed_out(site, new_client(base_url=f"http://{host}"))

    assert all(f"{given}/" in page and "--local-network" not in page for page in pages)
    assert code["url"].startswith(f"http://{given}/link#")
    assert code["qr"].startswith("data:image/svg")
