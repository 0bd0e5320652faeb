import json

import pytest
import segno
from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import PlayPage, lose_the_reply
from tests.helpers.browser.profiles import share_cookie
from tests.helpers.histories import day, enter_code, get_code, link, play, put_noises, stats


@pytest.fixture(autouse=True)
def _one_game_played(page, client, address):
    share_cookie(page, client, address)
    play(client)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def shown(page, selector):
    expect(page.locator(selector)).to_be_visible()
    return page.locator(selector).inner_text()


def enter(page, code):
    page.get_by_label("Link code or recovery code").fill(code)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("settings_changes", [{"network_address": "192.168.1.20"}])
def test_a_qr_code_opens_a_page_that_asks_before_it_links(page, phone, client, address):
    page.goto("/progress")
    press(page, "Get a link code")
    url = f"{address}/link#{shown(page, '#pairing-code').replace(' ', '')}"
    picture = segno.make_qr(url.replace("127.0.0.1", "192.168.1.20"), error="m").svg_data_uri(
        scale=8, light="#fff"
    )
    expect(page.get_by_alt_text("A QR code")).to_have_attribute("src", picture)

    phone.goto(url, wait_until="networkidle")
    assert client.get("/api/progress").json()["devices"] == 1
    press(phone, "Link this device")

    expect(phone.get_by_text("Linked. You have 1 game in all.")).to_be_visible()
    expect(page.locator("#devices")).to_contain_text("You have 2 devices")
    expect(page.locator("#pairing-code")).to_be_hidden()


def test_a_link_code_is_taken_off_the_screen_when_it_runs_out(page):
    page.clock.install()
    page.goto("/progress")
    press(page, "Get a link code")
    shown(page, "#pairing-code")

    page.clock.fast_forward("10:01")

    expect(page.locator("#pairing-news")).to_contain_text("run out")
    expect(page.locator("#pairing-code")).to_be_hidden()


def test_a_wrong_code_or_a_lost_connection_is_explained_and_keeps_what_was_typed(phone):
    phone.set_viewport_size({"width": 320, "height": 568})
    phone.goto("/link")

    enter(phone, "bbb bbb bbb")
    expect(phone.get_by_role("alert")).to_contain_text("mistyped")
    assert_accessible(phone)
    phone.context.set_offline(True)
    press(phone, "Link this device")

    expect(phone.get_by_role("alert")).to_contain_text("No connection")
    expect(phone.get_by_role("textbox")).to_have_value("bbb bbb bbb")


def test_a_recovery_code_is_shown_once_and_brings_progress_back(page):
    page.goto("/progress")
    press(page, "Make a recovery code")
    code = shown(page, "#recovery-code")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    saved = download.value.path().read_text()
    assert code in saved
    page.reload()
    expect(page.locator("#recovery")).not_to_contain_text(code)
    press(page, "Replace my recovery code")
    press(page, "Cancel")

    page.context.clear_cookies()
    page.goto("/link")
    enter(page, saved)

    expect(page.get_by_text("You have 1 game in all")).to_be_visible()


def test_with_no_clipboard_or_service_worker_the_code_is_selected_for_copying(page):
    page.add_init_script("delete Navigator.prototype.clipboard; delete Navigator.prototype.serviceWorker")
    page.goto("/progress")
    press(page, "Make a recovery code")

    press(page, "Copy")

    expect(page.locator("#copy-news")).to_contain_text("selected")
    assert page.evaluate("getSelection().toString()").strip() == shown(page, "#recovery-code")


def test_data_can_be_downloaded(page):
    page.goto("/progress")

    with page.expect_download() as download:
        press(page, "Download my data")

    assert download.value.suggested_filename == "crumble-progress.json"
    assert [game["score"] for game in json.loads(download.value.path().read_text())["games"]] == [100]


def test_a_download_that_fails_says_so(page):
    page.goto("/progress")
    page.context.set_offline(True)

    press(page, "Download my data")

    expect(page.get_by_role("alert")).to_contain_text("No connection")


@pytest.mark.parametrize("has_new_cookie", [False, True])
def test_with_the_cookie_gone_nothing_is_said_to_be_erased_or_downloaded(page, client, has_new_cookie):
    page.goto("/progress", wait_until="networkidle")
    page.context.clear_cookies()
    if has_new_cookie:
        page.reload()

    press(page, "Download my data")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was erased or downloaded")
    press(page, "Erase my data")
    press(page, "Erase everything")

    expect(page.get_by_role("alert")).to_contain_text("Nothing was erased")
    expect(page.locator("#erased")).to_be_hidden()
    assert stats(client)["played"] == 1


def test_an_erasure_whose_reply_was_lost_is_a_success_when_tried_again(page):
    page.goto("/progress")
    page.route("**/erase", lose_the_reply, times=1)

    for outcome in ("No connection", "Your data is erased"):
        press(page, "Erase my data")
        press(page, "Erase everything")
        expect(page.get_by_text(outcome)).to_be_visible()


def test_linking_says_which_days_both_devices_had_played(page, new_client):
    code = get_code(play(new_client(), hints=1, finish=False).client)
    page.goto("/link")

    enter(page, code)

    expect(page.get_by_text("Both devices had played 14 March 2026.")).to_be_visible()


def test_erasing_waits_for_a_confirmation_that_a_double_tap_cannot_give(page, client):
    page.clock.install(time=0)
    page.goto("/progress")
    page.clock.pause_at(3600)

    press(page, "Erase my data")
    expect(page.get_by_role("button", name="Erase everything")).to_be_disabled()
    page.keyboard.press("Escape")
    press(page, "Erase my data")
    assert stats(client)["played"] == 1
    page.clock.resume()
    press(page, "Erase everything")

    expect(page.get_by_text("Your data is erased")).to_be_visible()
    assert stats(client)["played"] == 0


@pytest.mark.parametrize(
    ("button", "played"), [("Unlink this device", [0, 1]), ("Unlink the others", [1, 0])]
)
def test_devices_can_be_unlinked(page, client, new_client, button, played):
    other = new_client()
    link(client, other)
    page.goto("/progress")

    press(page, button)
    press(page.get_by_role("dialog"), "Unlink")

    expect(page.locator("#unpairing")).to_be_hidden()
    assert [stats(device)["played"] for device in (client, other)] == played


def test_the_page_is_accessible_and_fits_a_small_phone_with_both_codes_showing(page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto("/progress")
    press(page, "Get a link code")
    press(page, "Make a recovery code")
    shown(page, "#recovery-code")

    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_old_recovery_code_works_until_the_new_one_has_been_seen(page, client, new_client):
    old = get_code(client, "recovery")
    page.goto("/progress")
    page.route("**/recovery-code", lose_the_reply, times=1)
    press(page, "Replace my recovery code")
    press(page, "Replace it")
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    assert enter_code(new_client(), old).is_success

    page.route("**/confirm", lose_the_reply, times=1)
    press(page, "Replace my recovery code")
    press(page, "Replace it")

    expect(page.get_by_text("Your old code no longer works.")).to_be_visible()
    new = shown(page, "#recovery-code")
    assert [enter_code(new_client(), code).is_success for code in (old, new)] == [False, True]


def test_a_link_whose_reply_was_lost_is_a_success_when_tried_again(phone, client):
    phone.goto("/link")
    phone.route("**/api/progress/link", lose_the_reply, times=1)
    enter(phone, get_code(client))
    expect(phone.get_by_role("alert")).to_contain_text("No connection")

    press(phone, "Link this device")

    expect(phone.get_by_text("Linked. You have 1 game in all.")).to_be_visible()


@pytest.mark.parametrize(("status", "said"), [(502, "having trouble"), (200, "sign in again")])
def test_a_page_from_a_proxy_is_not_called_a_lost_connection(page, status, said):
    page.goto("/progress")
    page.route(
        "**/link-code", lambda route: route.fulfill(status=status, content_type="text/html", body="<p>")
    )

    press(page, "Get a link code")

    expect(page.get_by_role("alert")).to_contain_text(said)


def test_a_link_in_another_tab_shows_and_leaves_a_recovery_code_on_the_screen(page, new_client):
    page.goto("/progress")
    press(page, "Make a recovery code")
    code = shown(page, "#recovery-code")
    tab = page.context.new_page()
    tab.goto("/link")

    enter(tab, get_code(new_client()))

    expect(page.locator("#devices")).to_contain_text("You have 2 devices")
    assert shown(page, "#recovery-code") == code
    press(page, "Unlink the others")
    expect(page.get_by_role("dialog")).to_contain_text("Unlink the others?")


def test_a_request_that_leaves_its_cookies_off_loses_nothing(page):
    hint = f"/api/games/{day(-1)}/hint"
    page.goto("/stats", wait_until="networkidle")
    kept = page.context.cookies()
    page.context.clear_cookies()
    page.request.post(hint, data={"turn": 0})
    stray = page.context.cookies()
    page.context.add_cookies([*kept, *stray])

    page.reload()

    expect(page.locator(".figures div").first).to_have_text("Played2")
    assert len(stray) == 1 and stray[0]["name"] not in [cookie["name"] for cookie in page.context.cookies()]


def test_a_home_screen_app_with_no_history_offers_to_link(page, phone):
    offer = {"role": "link", "name": "Link your games"}
    phone.goto("/", wait_until="networkidle")
    expect(phone.get_by_role(**offer)).to_have_count(0)
    for each in (page, phone):
        each.add_init_script("navigator.standalone = true")
        each.goto("/", wait_until="networkidle")

    expect(page.get_by_role(**offer)).to_have_count(0)
    phone.get_by_role(**offer).click()
    expect(phone).to_have_url("/link")


def test_erasing_also_drops_a_move_that_was_waiting_to_be_sent(site, page, client):
    put_noises(site, -1)
    game = PlayPage(page, f"/play/{day(-1)}")
    page.route("**/trace", lambda route: route.abort())
    with page.expect_request("**/trace"):
        game.drag(game.path("BOWL"))
    page.goto("/progress")
    page.unroute("**/trace")

    press(page, "Erase my data")
    press(page, "Erase everything")
    expect(page.get_by_text("Your data is erased")).to_be_visible()
    page.goto("/", wait_until="networkidle")

    assert stats(client)["played"] == 0
