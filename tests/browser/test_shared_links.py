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

    press(results, "Remove name: Rude")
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
