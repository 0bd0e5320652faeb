import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.browser.profiles import share_cookie
from tests.helpers.histories import day, play, play_on_its_day, put_themes

SMALL_PHONE = {"width": 320, "height": 568}


@pytest.fixture(autouse=True)
def _a_past(site, page, client, address, clock):
    put_themes(site, {-1: "Zyzzy crème", -2: "W" * 80, -40: "Zyzzy den"})
    share_cookie(page, client, address)
    play_on_its_day(client, clock, -1, hints=1)
    play(client, -2, hints=1, finish=False)


def test_the_calendar_shows_theme_difficulty_and_state_and_leads_to_the_board(page):
    page.goto("/archive")
    calendar = page.get_by_role("table", name="March 2026")

    expect(calendar.get_by_role("link")).to_have_count(14)
    expect(calendar.get_by_role("link", name="13 Zyzzy crème Gentle Scored 85")).to_be_visible()
    expect(calendar.get_by_role("link", name=re.compile("12 W+ Gentle Started"))).to_be_visible()
    calendar.get_by_role("link", name="14 What was that noise? Gentle New").click()
    expect(page).to_have_url(f"/play/{day(0)}")


def test_months_can_be_stepped_through_or_jumped_to(page):
    page.goto("/archive")

    page.get_by_role("navigation", name="Months").get_by_role("link", name="February 2026").click()
    expect(page.get_by_role("table", name="February 2026").get_by_role("link")).to_have_count(28)
    page.get_by_text("Jump to a month").click()
    page.get_by_role("link", name="Jan 2026").click()

    expect(page.get_by_role("navigation", name="Months").get_by_role("link")).to_have_count(1)


def test_search_filter_and_a_random_board_work_together(page):
    page.goto("/archive")

    page.get_by_label("Search themes").fill("zyzzy")
    page.keyboard.press("Enter")
    expect(page.locator(".day-list .theme")).to_have_text(["Zyzzy crème", "Zyzzy den"])
    page.get_by_label("Your state").select_option("Finished")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".day-list .theme")).to_have_text(["Zyzzy crème"])
    page.get_by_role("link", name="A random one").click()

    expect(page).to_have_url(f"/play/{day(-40)}")


def test_stats_show_the_figures_the_chart_and_what_is_left_to_finish(page):
    page.goto("/stats")

    expect(page.locator(".figures div")).to_have_text(
        ["Played2", "Finished1", "Average score85", "Clean boards0", "Current streak1", "Best streak1"]
    )
    track = page.get_by_role("table", name="Boards by score").get_by_role("row", name="85 1").locator("svg")
    bar = track.locator("rect")
    assert bar.bounding_box()["width"] == track.bounding_box()["width"] > 100
    expect(page.get_by_role("row", name="Gentle 2 85 0")).to_be_visible()
    expect(page.locator(".day-list a")).to_have_attribute("href", f"/play/{day(-2)}")


@pytest.mark.parametrize("path", ["/archive", "/archive?state=new", "/stats"])
def test_pages_are_accessible_and_fit_a_small_phone(page, path):
    page.goto(path)
    if path == "/archive":  # the only one whose wide layout differs
        assert_accessible(page)

    page.set_viewport_size(SMALL_PHONE)

    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    expect(page.locator(".day-list .theme").first).to_be_visible()


def test_the_archive_corrects_itself_to_the_browsers_zone(new_page):
    page = new_page(timezone_id="Pacific/Honolulu")

    page.goto("/archive")

    expect(page.locator("[aria-current=date] .number")).to_have_text("13")
    expect(page.locator(f'[href="/play/{day(0)}"]')).to_have_count(0)


def test_an_archive_left_overnight_shows_the_new_day(page, clock):
    page.goto("/archive")

    clock.advance(days=1)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(page.locator("[aria-current=date] .number")).to_have_text("15")


@pytest.mark.parametrize(
    ("path", "part", "after"),
    [("/archive", "[aria-current=date]", "Started"), ("/stats", ".figures div >> nth=0", "Played3")],
)
def test_a_move_in_another_tab_shows_without_a_reload(page, path, part, after):
    page.goto(path)
    page.evaluate("window.sameDocument = true")

    PlayPage(page.context.new_page()).play("BOWL")

    expect(page.locator(part)).to_contain_text(after)
    assert page.evaluate("window.sameDocument")


def test_coming_back_to_the_archive_keeps_the_focus_and_what_was_typed(page, client):
    page.goto("/archive")
    page.get_by_label("Search themes").fill("half a thou")
    page.locator("[aria-current=date]").focus()
    play(client)

    page.evaluate("dispatchEvent(new Event('focus'))")

    expect(page.locator("[aria-current=date]:focus")).to_contain_text("Scored 100")
    expect(page.get_by_label("Search themes")).to_have_value("half a thou")


def test_a_phone_offers_the_jump_to_a_month_without_scrolling(phone):
    phone.goto("/archive")

    expect(phone.get_by_text("Jump to a month")).to_be_in_viewport()


def test_the_first_archive_page_shows_no_day_until_it_knows_the_browsers_date(new_page):
    page, held = new_page(timezone_id="Pacific/Honolulu"), []
    page.route(
        "**/archive",
        lambda route: held.append(route) if "time-zone" in route.request.headers else route.continue_(),
    )

    with page.expect_request(lambda request: "time-zone" in request.headers):
        page.goto("/archive")
    expect(page.get_by_text("What was that noise?").first).to_be_hidden()
    held[0].continue_()

    expect(page.get_by_role("table", name="March 2026").get_by_role("link")).to_have_count(13)
