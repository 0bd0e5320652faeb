import pytest
from fastapi import Request

pytestmark = pytest.mark.only_on("sqlite")

FORWARDED = {"X-Forwarded-For": "198.51.100.1, 192.0.2.7", "X-Forwarded-Proto": "https"}


@pytest.fixture
def seen_from(app, new_client):
    @app.get("/who")
    def who(request: Request):
        return [request.url.scheme, request.client.host]

    return lambda peer: new_client(client=(peer, 1)).get("/who", headers=FORWARDED).json()


def test_forwarded_headers_are_ignored_by_default_with_one_warning(seen_from, caplog):
    assert seen_from("127.0.0.1") == seen_from("127.0.0.1") == ["http", "127.0.0.1"]

    assert caplog.text.count("CRUMBLE_TRUSTED_PROXIES") == 1


@pytest.mark.parametrize("settings_changes", [{"trusted_proxies": "127.0.0.1, 10.0.0.0/8"}])
def test_only_what_a_configured_proxy_added_is_believed(seen_from):
    assert seen_from("127.0.0.1") == seen_from("10.1.2.3") == ["https", "192.0.2.7"]
    assert seen_from("203.0.113.9") == ["http", "203.0.113.9"]
