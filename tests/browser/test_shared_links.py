import pytest
from playwright.sync_api import expect

from tests.helpers.browser.desk_pages import press, sign_in
from tests.helpers.browser.play_page import PlayPage, lose_the_reply
from tests.helpers.playing import NOISES, solution
from tests.helpers.shared_links import ECHOES, put_link


def join(page, name):
    page.get_by_label("Your first name or nickname").fill(name)
    press(page, "Play")
    game = PlayPage(page, None)
    game.settle()
    return game


def row_of(results, name):
    return results.get_by_role("row").filter(has_text=name)


@pytest.fixture
def link(site):
    return put_link(site, NOISES, ECHOES, asks_names=True, title="Week 3")


@pytest.fixture
def results(new_page, site, link):
    page = new_page()
    sign_in(page, site)
    page.goto(f"/admin/links/{link.id}/results")
    return page


def test_two_pupils_share_a_tablet_while_the_results_keep_themselves_current(page, link, results):
    page.goto(f"/play/{link.code.lower()}")
    game = join(page, "<b>Ann</b>")
    game.play("BOWL")
    game.finish()
    press(page, "Next board", "link")
    game.settle()
    game.finish(solution(ECHOES))
    expect(row_of(results, "<b>Ann</b>")).to_contain_text("185")

    press(page, "Next player")
    press(page, "Start afresh")
    game = join(page, "Ben")

    expect(game.score).to_have_text("100")
    assert game.rows == list(NOISES.rows) and "Ann" not in page.content()
    game.take_hint()
    expect(row_of(results, "Ben")).to_contain_text("0 of 7 words")
    expect(row_of(results, "<b>Ann</b>")).to_contain_text("185")
    expect(results.locator("#decoys")).to_contain_text("BOWL")


def test_a_name_whose_reply_is_lost_is_given_once(page, link, results):
    page.goto(f"/play/{link.code}")
    page.route("**/name", lose_the_reply, times=1)

    join(page, "Ann")

    results.reload()
    expect(row_of(results, "Ann")).to_have_count(1)


def test_a_pupil_whose_name_is_removed_gives_another_and_carries_on(page, link, results):
    page.goto(f"/play/{link.code}")
    join(page, "Rude").play("BOWL")

    press(results, "Change name: Rude", "link")
    press(results, "Remove name")
    press(results, "Remove the name")
    expect(results.get_by_role("link", name="Download CSV")).to_be_visible()
    expect(results.get_by_text("Rude")).to_have_count(0)
    page.reload()
    page.get_by_label("Your first name or nickname").fill("Ann")
    press(page, "Carry on")

    expect(page.locator(".score-value")).to_have_text("85")


def test_a_move_on_a_link_that_has_just_closed_says_so_and_costs_nothing(page, link, results):
    page.goto(f"/play/{link.code}")
    game = join(page, "Ann")
    results.goto(f"/admin/links/{link.id}")
    press(results, "Close")
    expect(results.get_by_text("This link is closed")).to_be_visible()

    game.drag(game.path("BOWL"))

    expect(page.get_by_text("This link has been closed").first).to_be_visible()
    press(results, "Open it again")
    expect(results.get_by_role("button", name="Close")).to_be_visible()
    page.reload()
    expect(game.score).to_have_text("100")


@pytest.fixture
def tabs(phone):
    """Two on one phone, which hear nothing of each other, as when one has been asleep."""
    phone.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    return phone, phone.context.new_page()


def test_a_name_given_in_a_stale_tab_begins_a_new_player(tabs, link, results):
    for tab in tabs:
        tab.goto(f"/play/{link.code}")
    join(tabs[0], "Ann").play("BOWL")

    tabs[1].get_by_label("Your first name or nickname").fill("Ben")
    press(tabs[1], "Play")
    expect(tabs[1].get_by_text("Ann has been playing on this device")).to_be_visible()
    press(tabs[1], "Start afresh")

    expect(tabs[1].get_by_role("button", name="Ben · Not you?")).to_be_visible()
    expect(row_of(results, "Ben")).to_contain_text("Joined")
    expect(row_of(results, "Ann")).to_contain_text("BOWL")


def test_a_stale_tabs_move_is_not_charged_to_the_next_player(tabs, link, results):
    tabs[0].goto(f"/play/{link.code}")
    stale = join(tabs[0], "Ann")
    tabs[1].goto(f"/play/{link.code}")
    press(tabs[1], "Ann · Not you?")
    press(tabs[1], "Start afresh")
    expect(tabs[1].get_by_role("button", name="Play", exact=True)).to_be_visible()
    join(tabs[1], "Ben")

    stale.drag(stale.path("BOWL"))

    expect(tabs[0].get_by_role("button", name="Ben · Not you?")).to_be_visible()
    expect(stale.score).to_have_text("100")


def test_a_pupil_mends_a_typo_and_keeps_their_game(phone, link, results):
    phone.goto(f"/play/{link.code}")
    game = join(phone, "Anm")
    game.play("BOWL")

    press(phone, "Anm · Not you?")
    press(phone, "my name is wrong")
    for key in ("End", "Backspace", "n", "Space", "Enter"):
        phone.keyboard.press(key)

    expect(phone.get_by_role("button", name="Ann · Not you?")).to_be_visible()
    expect(row_of(results, "Ann")).to_contain_text("BOWL")


def test_a_link_with_no_names_is_passed_on_without_a_reload_between(phone, site):
    phone.goto(f"/play/{put_link(site).code}")
    game = PlayPage(phone, None)
    game.settle()
    game.finish()

    phone.locator(".result").get_by_role("button", name="Next player").click()
    press(phone, "Start afresh")

    expect(phone.locator(".slot[data-state=found]")).to_have_count(0)


def test_results_say_when_they_have_lost_their_connection(results):
    results.context.set_offline(True)
    expect(results.get_by_role("alert")).to_contain_text("No connection. This is how things stood at")

    results.context.set_offline(False)
    expect(results.get_by_text("No connection")).to_have_count(0)


def test_the_name_form_takes_the_focus_unless_that_would_scroll_a_page_around_it(page, link):
    page.goto(f"/play/{link.code}")
    expect(page.get_by_label("Your first name or nickname")).to_be_focused()

    def let_it_be_framed(route):
        response = route.fetch()
        route.fulfill(status=200, body=response.body(), content_type="text/html")

    host = f'<div style="height: 4000px"></div><iframe src="/play/{link.code}"></iframe>'
    page.route("**/host", lambda route: route.fulfill(body=host, content_type="text/html"))
    page.route("**/play/*", let_it_be_framed)
    page.goto("/host")

    expect(page.frame_locator("iframe").get_by_role("button", name="Play", exact=True)).to_be_enabled()
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
