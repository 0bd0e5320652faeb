from playwright.sync_api import expect

from crumble.services.demo import demo_scenes
from tests.helpers.browser.play_page import PlayPage

HURRY = "const later = setTimeout; window.setTimeout = (then, wait) => later(then, wait / 20)"


def test_a_first_visit_offers_the_demo_which_plays_itself_to_the_end(page):
    page.add_init_script(HURRY)
    PlayPage(page)

    page.get_by_role("main").get_by_role("link", name="Watch a game").click()

    expect(page.locator(".practice-end")).to_contain_text("Cleared, with 70", timeout=60_000)
    expect(page.locator(".caption")).to_have_text(demo_scenes()[-1].caption)
    assert page.request.get("/api/stats").json()["played"] == 0


def test_the_demo_can_be_paused_and_taken_over(page):
    page.clock.install()
    game = PlayPage(page, url=None)
    page.goto("/demo")

    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(20_000)
    expect(page.locator(".caption")).to_have_text(demo_scenes()[0].caption)

    page.get_by_role("button", name="Let me try").click()
    game.settle()
    game.play("TRAIN")
    game.play("FUDGE")

    expect(game.status).to_contain_text("FUDGE crumbles")
    expect(game.score).to_have_text("85")
