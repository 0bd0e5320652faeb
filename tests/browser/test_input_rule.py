"""The rule in static/js/play/input.js, over generated thumbs and keys. The browser only runs the script."""

from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]
PLAYERS_PER_STORY = 1000
PLAY = """async (players) =>
    (await import("/tests/helpers/browser/clumsy_players.js")).playEveryStory(players)"""


def from_the_repository(route):
    if path := urlsplit(route.request.url).path.lstrip("/"):
        route.fulfill(path=ROOT / path)
    else:
        route.fulfill(content_type="text/html", body="")


def test_no_word_is_sent_that_was_not_meant_and_no_deliberate_word_is_made_to_wait(browser):
    with browser.new_context() as context:
        context.route("**", from_the_repository)
        page = context.new_page()
        page.goto("http://localhost/")

        stories = page.evaluate(PLAY, PLAYERS_PER_STORY)

    assert {name: story["faults"] for name, story in stories.items() if story["faults"]} == {}
    assert stories["picks a word"]["sent"] == stories["drags a word"]["sent"] == PLAYERS_PER_STORY
