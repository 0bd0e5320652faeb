import itertools
import re

import pytest
from playwright.sync_api import expect

from crumble.services.desk import board_orders
from crumble.services.desk.admins import offer_setup
from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.desk_pages import assert_usable, fill_in, press, sign_in
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.desk import BIRDS, KITCHEN_FILE, PASSWORD, SOON, board_on, file_of
from tests.helpers.playing import CASES, NOISES, TODAY, paths_for, solution, wait_for


def drop(page, files):
    dragged = page.evaluate_handle(
        """files => {
            const data = new DataTransfer();
            for (const [name, text] of files) data.items.add(new File([text], name));
            return data;
        }""",
        [[name, data.decode()] for name, data in files.items()],
    )
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": dragged})


def test_from_first_sign_in_through_a_mended_upload_to_a_published_board(page, site):
    page.goto(f"/admin/set-up?token={wait_for(offer_setup(site))}")
    fill_in(page, name="Head", password=PASSWORD)
    press(page, "Open the desk")
    press(page, "Upload files", "link")
    page.wait_for_url("**/upload")

    drop(page, {"noise.json": file_of(SOON).replace(b"CRSHRC", b"CRSHR")})
    expect(page.get_by_text("Row 3 (CRSHR) has 5 letters")).to_be_visible()
    page.get_by_text("Edit this file here").click()
    text = page.get_by_label("The text of noise.json")
    text.fill(text.input_value().replace("CRSHR", "CRSHRC"))
    press(page, "Check again")
    press(page, "Publish 1 board")

    expect(page.get_by_role("heading", name=NOISES.theme)).to_be_visible()
    assert board_on(site, SOON).board == NOISES


def test_from_a_theme_to_a_player_who_finishes_appeals_and_is_refunded(page, phone, site, monkeypatch):
    monkeypatch.setattr(board_orders, "new_seed", itertools.count().__next__)
    page.on("dialog", lambda dialog: dialog.accept())
    sign_in(page, site)
    press(page, "Make a board", "link")
    page.wait_for_url("**/make")
    fill_in(page, theme="Birds", words=f"{BIRDS} owl")
    expect(page.locator("#pool")).to_contain_text("four to seven letters: OWL")
    page.get_by_role("checkbox", name="HERON").check()
    fill_in(page, day="2026-03-16")
    expect(page.get_by_role("radio", name=re.compile("Tricky.*Due that day"))).to_be_checked()
    press(page, "Make boards")
    page.get_by_role("button", name="Choose board 2").click(timeout=120_000)

    page.wait_for_url("**/drafts/*")
    decoys = page.locator(".ruling:has([value=decoy]:checked)")
    count, freed = decoys.count(), decoys.first.get_attribute("aria-label")
    page.get_by_role("radiogroup", name=freed, exact=True).get_by_label("Fits").check()
    expect(page.locator("#saving")).to_have_text("Saved")
    assert decoys.count() < count
    expect(page.locator("#count")).to_have_text(f"{decoys.count()} decoys")
    press(page, "Step through")
    expect(page.locator("figure:visible")).to_contain_text("1 of")
    press(page, "Confirm")
    page.get_by_role("radio", name="Today").check()
    press(page, "Publish")
    expect(page.get_by_text("Published.")).to_be_visible()

    board = board_on(site, TODAY).board
    assert "HERON" in board.words and freed in board.also_fits
    game, word = PlayPage(phone), None
    for _, path in solution(board):
        if not word and (word := next((w for w in sorted(board.decoys) if paths_for(game.rows, w)), None)):
            game.play(word)
        game.swipe(path)
    expect(phone.locator(".final-score")).to_contain_text("85")
    phone.locator(".result").get_by_role("button", name="This fits the theme").tap()
    expect(phone.locator(".result .appeal")).to_have_text("Sent to the editor")

    press(page, "Appeals", "link")
    press(page, f"Uphold {word}")
    expect(page.get_by_text("refunded 1 game")).to_be_visible()

    with phone.expect_response("**/api/refunds/seen"):
        phone.reload()
    expect(phone.get_by_role("dialog")).to_contain_text(
        f"{word} is no longer a decoy on No. 73. Your score is now 100."
    )
    assert_accessible(phone)
    press(phone, "Lovely")
    expect(phone.locator(".final-score")).to_contain_text("100")
    assert phone.request.get("/api/refunds").json() == {"refunds": []}


def test_a_numbered_spelling_list_gets_a_tick_for_each_word_and_none_for_its_numbers(page, site):
    sign_in(page, site)
    page.goto("/admin/make")

    fill_in(page, words="1. because\n2)friend\n☐ said\n4\tbeautiful")

    expect(page.locator(".ticks label")).to_have_text(["BECAUSE", "FRIEND", "SAID"])
    expect(page.locator("#pool")).to_contain_text("letters: BEAUTIFUL.")


def test_a_player_can_appeal_beside_the_verdict_and_only_once(phone):
    game = PlayPage(phone)
    game.play("BOWL")

    with phone.expect_response("**/appeals"):
        game.status.get_by_role("button", name="BOWL: This fits the theme").tap()
    assert_accessible(phone)

    phone.reload()
    game.settle()
    phone.locator(".scoreline").tap()
    expect(phone.get_by_role("button", name="BOWL: Sent to the editor")).to_be_disabled()


def test_a_draft_can_be_play_tested_to_the_end(page, site):
    sign_in(page, site)
    page.goto(f"/admin/days/{TODAY}/play")
    game = PlayPage(page, url=None)
    game.settle()

    for _, path in solution():
        game.drag(path)
        game.settle()

    expect(page.get_by_text("Cleared, with 100")).to_be_visible()
    assert page.request.get("/api/stats").json()["played"] == 0


@pytest.mark.exhaustive
def test_every_page_is_accessible_and_fits_a_small_phone(new_page, site, player):
    player.trace("BOWL")
    player.send("appeals", word="BOWL")
    player.finish()
    page = new_page(viewport={"width": 320, "height": 568})
    sign_in(page, site)

    for path in (
        "",
        "/make",
        "/calendar",
        f"/days/{TODAY}",
        "/appeals",
        "/figures",
        "/people",
        "/log",
        "/upload",
    ):
        page.goto(f"/admin{path}")
        assert_usable(page)
    drop(
        page,
        {
            "kitchen.json": KITCHEN_FILE,
            "stuck.json": (CASES / "bad-boards/cannot-be-cleared.json").read_bytes(),
        },
    )
    page.get_by_label("Leave this file out").check()
    assert_usable(page)
    press(page, "Check again")
    for button, lands_on in (("Save and review", "**/drafts/*"), ("Confirm", "**/schedule")):
        press(page, button)
        page.wait_for_url(lands_on)
        assert_usable(page)
    page.set_viewport_size({"width": 1280, "height": 800})  # where the calendar is a grid
    page.goto("/admin/calendar")
    assert_usable(page)
