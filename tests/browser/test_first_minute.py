"""A newcomer learns each rule as it comes to matter, with no dialog. A returning player is not told again."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.play_page import PlayPage
from tests.helpers.shared_links import put_link

COST = "Off-theme words cost 15"
NO_DIAGONALS = "No diagonals: go up, down, left or right"


@pytest.fixture
def game(phone):
    return PlayPage(phone)


def test_a_newcomer_is_told_how_to_trace_then_the_cost_then_that_letters_fall(game):
    mistakes = game.page.locator(".mistakes-summary")
    expect(game.status).to_contain_text("Drag through a word that fits the theme.")
    expect(mistakes).to_have_text(COST)

    path = game.path("RUMBLE")
    game.press_and_slide(path[:2])
    expect(game.status).to_have_text("RUGo on: up, down, left or right")
    for point in game.points(path[2:]):
        game.touch("Move", point)
    expect(game.status).to_have_text(f"RUMBLELet go to play. {COST}")
    game.touch("End")
    expect(game.status).to_have_text("RUMBLE crumbles! The letters above fall, and line up new words.")
    game.settle()

    game.play("SPLASH")
    expect(game.status).to_have_text("SPLASH crumbles!")
    expect(game.page.get_by_role("dialog")).to_have_count(0)


def test_the_cost_is_given_before_it_is_paid_and_not_after(game):
    game.tap(game.path("BOWL"))
    expect(game.status).to_have_text(f"BOWLTap Check to play. {COST}")
    expect(game.page.locator("#announcer")).to_contain_text(COST)

    game.page.locator("#check").tap()
    expect(game.score).to_have_text("85")
    game.settle()
    game.tap(game.path("CROW"))

    expect(game.status).to_have_text("CROWTap Check, or the last letter again")


def test_a_returning_player_gets_no_tips(game):
    game.play("BOWL")
    game = PlayPage(game.page, "/play/2026-03-01")
    expect(game.status).to_have_text("Trace a word that fits the theme.")
    expect(game.page.locator(".mistakes-summary")).to_have_text("No mistakes")
    game = PlayPage(game.page)

    game.press_and_slide(game.path("RUMBLE"))
    expect(game.status).to_have_text("RUMBLE")
    game.touch("End")

    expect(game.status).to_have_text("RUMBLE crumbles!")


def test_a_diagonal_is_told_why_however_it_is_tried(game):
    game.press_and_slide([(0, 0), (2, 2)])
    expect(game.status).to_have_text(f"C{NO_DIAGONALS}")
    game.touch("End")
    expect(game.status).to_have_text(f"{NO_DIAGONALS}.")

    game.tap([(5, 0), (4, 1)])
    expect(game.status).to_have_text(f"A{NO_DIAGONALS}")

    game.swipe([*game.path("BOWL"), (1, 2)])
    expect(game.status).to_have_text("BOWLNo diagonals. Tap Check to play it")
    assert game.sent == []


def test_a_board_with_no_decoys_warns_of_no_cost(phone, site):
    game = PlayPage(phone, f"/play/{put_link(site, no_decoys=True).code}")
    expect(game.status).to_contain_text("Drag through a word from the list.")

    game.tap(game.path("BOWL"))

    expect(game.status).to_have_text("BOWLTap Check, or the last letter again")
    expect(phone.locator(".mistakes-summary")).to_have_text("No mistakes")
