"""The game in the owner's page: its height, sharing, and the ways out to the full site."""

import pytest
from playwright.sync_api import expect

from crumble.web.cookies import Cookies
from tests.helpers.desk import Editor, put_admin
from tests.helpers.histories import day, put_themes
from tests.helpers.owners_site import owners_site
from tests.helpers.playing import NOISES, TODAY, paths_for, solution
from tests.helpers.servers import wait_until

pytestmark = pytest.mark.only_on("sqlite")

FITS = "document.documentElement.scrollHeight <= document.documentElement.clientHeight"
NOTE_WHAT_IS_SHARED = "navigator.share = async ({ text }) => { window.shared = text }"


@pytest.fixture
def owner():
    with owners_site() as site:
        yield site


@pytest.fixture
def settings_changes(owner):
    return {"embed_in": owner.origin}


@pytest.fixture
def own_origins(owner, address):
    return address, owner.origin


@pytest.fixture(autouse=True)
def snippet(owner, site, new_client, address):
    put_admin(site)
    owner.paste_from(Editor(new_client(base_url=address)).get("/site").text)


def open_frame(page, owner):
    page.add_init_script(NOTE_WHAT_IS_SHARED)
    page.goto(owner.page)
    frame = page.query_selector("iframe").content_frame()
    expect(frame.locator("html")).to_have_class("framed")
    return frame


def trace(frame, path):
    board = frame.locator(".play > .board-frame .board")
    expect(board).to_have_attribute("aria-busy", "false")
    for row, column in path:
        board.get_by_role("gridcell").nth(6 * row + column).click()
    frame.get_by_role("button", name="Check").click()


def finish(frame):
    for word, path in solution():
        trace(frame, path)
        expect(frame.locator(".slot[data-state=found]", has_text=word)).to_be_visible()
    expect(frame.locator(".result")).to_be_visible()


def height_once_it_fits(frame):
    wait_until(lambda: frame.evaluate(FITS), "the frame to fit")
    return frame.evaluate("innerHeight")


def shared_by(frame):
    frame.get_by_role("button", name="Share").click()
    return frame.evaluate("window.shared")


@pytest.mark.parametrize("phone", [True, False], ids=["phone", "desktop"])
def test_the_frame_grows_for_a_long_page_and_shrinks_back_for_the_game(new_page, owner, phone):
    page = new_page(phone=phone)
    frame = open_frame(page, owner)
    assert height_once_it_fits(frame) == 640

    for path in ("/archive", "/stats", "/how-to-play", "/demo", "/loose-ends", "/scoring"):
        frame.goto(frame.url.rpartition("/")[0] + path)
        height = height_once_it_fits(frame)
    assert height > 640

    frame.locator(".wordmark").click()
    expect(page.locator("iframe")).to_have_css("height", "640px")
    finish(frame)
    assert height_once_it_fits(frame) > 640
    assert shared_by(frame).endswith(f"\n{owner.origin}/puzzles")


def test_a_reload_returns_to_the_open_board_and_its_shared_result_leads_to_it(new_page, owner, site, address):
    put_themes(site, {-3: "An older board"})
    page, friend = new_page(), new_page()
    frame = open_frame(page, owner)
    frame.goto(f"{address}/play/{day(-3)}")
    finish(frame)
    shared = shared_by(frame).split()[-1]

    page.reload()
    friend.goto(shared)

    assert shared == f"{owner.origin}/puzzles#crumble-{day(-3)}"
    for each in (page, friend):
        expect(each.frame_locator("iframe").locator("h1")).to_have_text("An older board")


def test_a_shared_link_opens_its_board_every_time(new_page, owner, site):
    put_themes(site, {-3: "An older board"})

    for _ in range(6):  # the script and the game race each other to arrive
        page = new_page()
        page.goto(f"{owner.origin}/puzzles#crumble-{day(-3)}")
        expect(page.frame_locator("iframe").locator("h1")).to_have_text("An older board")


def test_a_phone_held_sideways_shows_the_slots_and_the_whole_board_together(new_page, owner):
    owner.snippet = owner.snippet.replace("; max-height: 100svh", "")  # as it was once pasted
    page = new_page(phone=True, viewport={"width": 844, "height": 340})
    frame = open_frame(page, owner)

    page.locator("iframe").evaluate("frame => frame.scrollIntoView()")

    for part in (".slots", ".play > .board-frame .board", "#check"):
        expect(frame.locator(part)).to_be_in_viewport(ratio=0.99)


def test_without_its_script_the_game_fits_and_still_shares_the_owners_page(phone, owner):
    owner.snippet = owner.snippet.partition("<script")[0]
    frame = open_frame(phone, owner)
    assert frame.evaluate(FITS)

    with frame.expect_navigation():
        frame.evaluate(f"location = '/play/{TODAY}'")
    finish(frame)

    assert shared_by(frame).endswith(f"\n{owner.origin}/puzzles")


@pytest.mark.parametrize(
    ("canonical", "in_snippet", "shared"),
    [
        ("/puzzles?edition=north", "", "/puzzles?edition=north"),
        ("/puzzles?edition=north", "/games?from=share", "/games?from=share"),
        ("", "", "/puzzles"),
        ("#top", "", "/puzzles#top"),
        ("http://", "", "/puzzles"),
    ],
)
def test_only_the_owner_can_put_a_query_in_what_is_shared(page, owner, canonical, in_snippet, shared):
    snippet = owner.snippet.replace("data-crumble", f'data-crumble data-share-link="{in_snippet}"')
    owner.snippet = f'<link rel="canonical" href="{canonical}">{snippet}'
    page.add_init_script("addEventListener('message', () => setTimeout(() => { window.told = true }))")
    frame = open_frame(page, owner)

    wait_until(lambda: frame.evaluate("window.told"), "the owner's page to name itself")

    assert frame.evaluate("document.documentElement.dataset.ownersPage") == owner.origin + shared


def test_a_reader_takes_their_games_to_the_full_site_to_link_or_erase_them(page, owner):
    frame = open_frame(page, owner)
    trace(frame, paths_for(NOISES.rows, "BOWL")[0])
    expect(frame.locator(".score-value")).to_have_text("85")

    def ask_for_devices_and_data():
        frame.locator(".menu summary").click()
        frame.get_by_role("link", name="Your devices and data").click()

    ask_for_devices_and_data()
    with page.context.expect_page() as opened:
        frame.get_by_role("button", name="Open it").click()
    opened.value.get_by_role("button", name="Link this device").click()
    expect(opened.value.get_by_text("You have 1 game in all")).to_be_visible()

    with page.context.expect_page() as opened:
        ask_for_devices_and_data()
    expect(opened.value.get_by_role("heading", name="Your devices and data")).to_be_visible()


@pytest.mark.parametrize("path", ["/", "/loose-ends"])
def test_where_no_cookie_is_kept_it_says_so_and_offers_the_full_site(page, owner, address, path, monkeypatch):
    every_kind = Cookies.reply_headers
    monkeypatch.setattr(
        Cookies,
        "reply_headers",
        lambda self: [each for each in every_kind(self) if b"Partitioned" not in each[1]],
    )
    owner.snippet = owner.snippet.replace(f'{address}/"', f'{address}{path}"')
    frame = open_frame(page, owner)

    expect(frame.get_by_text("This browser cannot keep your game")).to_be_visible()
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Play on the full site").click()

    expect(opened.value).to_have_url(address + path)
    expect(opened.value.locator("#full-site")).to_be_hidden()


@pytest.mark.parametrize("path", ["/admin", "/progress", "/link"])
def test_the_browser_shows_nothing_of_a_page_that_is_never_framed(browser, owner, address, path):
    owner.snippet = f'<iframe src="{address}{path}"></iframe><iframe src="{address}/"></iframe>'
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(owner.page)

        assert [frame.url.startswith(address) for frame in page.main_frame.child_frames] == [False, True]


@pytest.mark.parametrize("vendor", ["Apple Computer, Inc.", "Google Inc."])
def test_in_safari_a_frame_from_another_host_offers_a_way_to_keep_the_streak(new_page, owner, vendor):
    page = new_page(phone=True)
    page.add_init_script(f"Object.defineProperty(navigator, 'vendor', {{ value: '{vendor}' }})")
    frame = open_frame(page, owner)
    finish(frame)
    offer = frame.locator(".keep-streak")

    expect(offer).to_be_visible(visible="Apple" in vendor)

    frame.evaluate("fetch('/api/progress/recovery-code', { method: 'POST' })")
    frame.goto(frame.url.rpartition("/")[0] + "/stats", wait_until="networkidle")
    expect(offer).to_have_count(1)
    expect(offer).to_be_hidden()


def test_the_site_page_says_that_every_site_around_a_nested_frame_must_be_listed(new_client):
    assert "must list every site around it" in Editor(new_client()).get("/site").text
