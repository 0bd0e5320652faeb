import pytest
from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.histories import put_themes

STORED_PATHS = """async () => {
  const names = await caches.keys();
  const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().map((request) => new URL(request.url).pathname);
}"""


@pytest.fixture
def installed(new_page):
    page = new_page(phone=True, service_workers="allow")
    page.goto("/archive")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return page


def test_the_browser_accepts_the_manifest(installed):
    manifest = installed.context.new_cdp_session(installed).send("Page.getAppManifest")

    assert manifest["errors"] == []
    assert (manifest["manifest"]["name"], manifest["manifest"]["display"]) == ("Crumble", "kStandalone")


def test_offline_a_whole_page_says_so_and_gives_way_when_the_connection_is_back(installed):
    failed = []
    installed.context.new_cdp_session(installed).send("Network.clearBrowserCache")
    installed.on("requestfailed", lambda request: "/static/" in request.url and failed.append(request.url))
    installed.context.set_offline(True)

    reply = installed.goto("/stats")

    assert "script-src 'self'" in reply.headers["content-security-policy"]
    expect(installed.get_by_role("heading")).to_have_text("Crumble is out of reach")
    assert_accessible(installed)
    assert failed == []
    installed.context.set_offline(False)
    expect(installed.get_by_role("heading", level=1)).to_have_text("Your stats")


def test_the_service_worker_keeps_no_page_and_serves_nothing_stale(installed, site):
    installed.goto("/")
    put_themes(site, {0: "A newer board"})

    installed.goto("/")

    expect(installed.get_by_role("heading", level=1)).to_contain_text("A newer board")
    assert {path.split("/")[1] for path in installed.evaluate(STORED_PATHS)} == {"static"}


def test_an_older_releases_offline_page_is_thrown_away(new_page):
    page = new_page(service_workers="allow")
    page.goto("/healthz")
    page.evaluate("caches.open('crumble-offline-old').then((cache) => cache.add('/healthz'))")

    page.goto("/archive")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")

    assert "/healthz" not in page.evaluate(STORED_PATHS)
