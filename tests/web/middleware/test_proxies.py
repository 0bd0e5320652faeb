import pytest
from fastapi import Request

from tests.helpers.desk import Editor, put_admin

pytestmark = pytest.mark.only_on("sqlite")

FORWARDED = {"X-Forwarded-For": "198.51.100.1, 192.0.2.7", "X-Forwarded-Proto": "https"}


@pytest.fixture
def seen_from(app, new_client):
    @app.get("/who")
    def who(request: Request):
        return [request.url.scheme, request.client.host]

    return lambda peer: new_client(client=(peer, 1)).get("/who", headers=FORWARDED).json()


def test_an_unlisted_proxy_is_believed_about_https_but_never_about_the_address(seen_from, caplog):
    assert seen_from("127.0.0.1") == ["https", "127.0.0.1"]
    assert seen_from("10.1.2.3") == ["https", "10.1.2.3"]

    assert caplog.text.count("CRUMBLE_TRUSTED_PROXIES") == 1


@pytest.mark.parametrize("settings_changes", [{"trusted_proxies": "127.0.0.1, 10.0.0.0/8"}])
def test_only_what_a_configured_proxy_added_is_believed(seen_from):
    assert seen_from("127.0.0.1") == seen_from("10.1.2.3") == ["https", "192.0.2.7"]
    assert seen_from("203.0.113.9") == ["https", "203.0.113.9"]


def test_behind_a_proxy_on_this_machine_cookies_and_links_are_https_with_no_setting(new_client):
    client = new_client(client=("127.0.0.1", 1), headers=FORWARDED)

    page = client.get("/")

    assert "Secure" in page.headers["set-cookie"]
    assert 'content="https://testserver/' in page.text and "http://testserver" not in page.text
    assert client.post("/api/progress/link-code").json()["url"].startswith("https://testserver/")


@pytest.mark.parametrize("settings_changes", [{"trusted_proxies": "10.0.0.1"}])
@pytest.mark.parametrize(
    ("peer", "scheme", "host", "fix"),
    [
        ("127.0.0.1", "https", "example.org", None),
        ("10.0.0.1", "https", "example.org:443", None),
        ("172.17.0.1", "https", "example.org", "add 172.17.0.1 to CRUMBLE_TRUSTED_PROXIES"),
        ("127.0.0.1", "http", "example.org", "says http://example.org, which"),
        ("127.0.0.1", "https", "crumble:8000", "says https://crumble:8000, which"),
    ],
)
def test_the_desk_names_the_fix_for_a_proxy_that_needs_one(peer, scheme, host, fix, site, new_client):
    put_admin(site)
    headers = {"X-Forwarded-For": "192.0.2.7", "Host": host, "Referer": "https://example.org/"}
    headers["Sec-Fetch-Site"] = "same-origin"
    editor = Editor(new_client(client=(peer, 1), base_url=f"{scheme}://example.org", headers=headers))

    page = editor.get("").text

    assert "Hello, Editor" in page
    assert fix in page if fix else "proxy" not in page
