"""A site with its own first day and weekly boards, seen from several time zones."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.choices import choose
from tests.helpers.histories import day, put_themes
from tests.helpers.playing import NOISES, TODAY, put_board


@pytest.fixture(autouse=True)
def weekly(site):
    choose(site, first_day=TODAY, shipped_boards=False, encores=False)
    put_board(site, replace(NOISES, byline="Class 4", note="All heard in one lesson."))
    put_themes(site, {7: "The second week"})


def test_a_weekly_board_is_played_midweek_and_then_gives_way_to_the_next(page, clock):
    clock.advance(days=3)
    page.clock.install()
    game = PlayPage(page)
    expect(page.locator(".heading")).to_contain_text("By Class 4")

    game.finish()

    expect(page.locator(".result")).to_contain_text("All heard in one lesson.")
    expect(page.locator(".countdown")).to_contain_text("3 days 1")
    expect(page.locator(".new-day")).to_be_hidden()
    assert_accessible(page)

    clock.advance(days=4)
    page.clock.fast_forward(4 * 24 * 3600 * 1000)
    page.locator(".new-day").get_by_role("link", name="Play it").click()
    expect(page.locator("h1")).to_have_text("The second week")


def test_on_the_eve_of_the_first_day_a_visitor_for_whom_it_has_begun_gets_the_board(new_page, clock):
    clock.advance(hours=-12)
    page = new_page(timezone_id="Asia/Tokyo")

    page.goto("/")

    expect(page.locator("h1")).to_have_text(NOISES.theme)


def test_on_the_first_day_a_visitor_for_whom_it_has_not_begun_is_told_when(new_page):
    page = new_page(timezone_id="Pacific/Honolulu")

    page.goto("/")

    expect(page.locator("main")).to_contain_text("The first board is due on 14 March 2026.")
    assert_accessible(page)


def test_a_result_with_no_board_to_come_has_no_countdown(page, clock):
    clock.advance(days=8)

    PlayPage(page, f"/play/{day(7)}").finish()

    expect(page.locator(".facts")).to_contain_text("Not yet set")


def test_a_game_goes_on_when_its_board_is_replaced_and_then_leads_to_the_new_one(page, site):
    game = PlayPage(page)
    game.take_hint()
    put_board(site, replace(NOISES.mirrored(), theme="Ours"))

    game.play("BOWL")
    expect(page.locator(".toast:visible")).to_contain_text("This board has left the calendar")
    page.reload()
    expect(page.locator(".score-value")).to_have_text("70")

    page.get_by_role("link", name="See what’s out now").click()
    expect(page.locator("h1")).to_have_text("Ours")
    assert_accessible(page)
    PlayPage(page, page.get_by_role("link", name=NOISES.theme).get_attribute("href")).finish()
    expect(page.locator(".facts")).to_contain_text("1 board")
