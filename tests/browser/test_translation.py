"""The game still plays once its text is rewritten as Chrome's translator does. No real one is called."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.helpers.browser.play_page import PlayPage
from tests.helpers.browser.profiles import share_cookie
from tests.helpers.browser.table_page import TablePage
from tests.helpers.loose_ends_tables import HERE, deal_as_in_the_example, set_table
from tests.helpers.playing import NOISES, solution

TRANSLATE = (Path(__file__).parents[1] / "helpers/browser/translate.js").read_text()
# The game writes its words in capitals, and a tile or a place in a slot holds one capital alone.
GAME_TEXT = re.compile(r"\b[A-Z]{2,}\b|^[A-Z]$")
ABBREVIATIONS = {"CSV", "GIF", "JPEG", "MB", "OK", "PNG", "QR", "UTC"}


def game_text_translated_on(page):
    texts = page.evaluate("window.translated")
    assert texts
    return sorted({text for text in texts if set(GAME_TEXT.findall(text)) - ABBREVIATIONS})


def test_no_page_lets_the_games_letters_or_words_be_translated(page, every_page):
    faults = []

    for name in every_page:
        page.evaluate(TRANSLATE)
        faults += [f"{name}: {text}" for text in game_text_translated_on(page)]

    assert not faults, "\n".join(faults)


def test_a_translated_page_plays_to_the_end(page):
    game = PlayPage(page)
    page.evaluate(TRANSLATE)
    expect(page.locator("h1")).not_to_have_text(NOISES.theme)
    assert game.rows == list(NOISES.rows)

    for word in ("BOWL", "CROW", "CRASH"):
        game.play(word)
        expect(game.status).to_contain_text(word)
    game.take_hint()
    game.finish(solution())

    expect(page.locator(".final-score")).to_contain_text("70")
    for word in NOISES.words:
        expect(page.locator(".slots")).to_contain_text(word)
    assert game_text_translated_on(page) == []


def test_a_translated_table_of_loose_ends_takes_moves(page, client, address, monkeypatch):
    deal_as_in_the_example(monkeypatch)
    share_cookie(page, client, address)
    guest = set_table(client, HERE, HERE)
    guest.follow_the_example(1)
    page.goto(guest.page_url)
    page.evaluate(TRANSLATE)
    table, rack = TablePage(page), page.locator(".rack button")

    page.locator("#ready").click()
    expect(rack).to_have_text(list("AXUK"))
    rack.first.click()
    expect(table.message).to_contain_text("A.")
    table.square(8, 9).click()
    table.play.click()

    expect(table.tiles).to_have_text(["J", "A"])
    expect(table.message).to_contain_text(guest.table["history"][-1]["placed"]["words"][0]["text"])
    assert game_text_translated_on(page) == []
