from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from crumble.archive.shipped import shipped_board
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.histories import token_of
from tests.helpers.playing import NOISES, solution


def states(page):
    return [slot.get_attribute("data-state") for slot in page.locator(".slot").all()]


def test_a_shipped_board_is_played_by_mouse_refreshed_halfway_and_finished(new_page, clock):
    clock.now = datetime(2026, 12, 25, 9, tzinfo=UTC)
    board = shipped_board(clock.now.date())
    steps = solution(board)
    page = new_page(reduced_motion="no-preference")
    game = PlayPage(page)
    expect(page.get_by_role("heading", level=1)).to_have_text(board.theme)

    game.take_hint()
    for _, path in steps[:3]:
        game.drag(path)
        game.settle()
    halfway = game.rows, states(page)
    page.reload()
    game.settle()
    assert (game.rows, states(page)) == halfway
    game.finish(steps[3:])

    expect(page.locator(".final-score")).to_contain_text("85")
    assert set(states(page)) == {"found"}


def test_a_whole_game_is_played_by_touch(phone):
    game = PlayPage(phone)

    for _, path in solution():
        game.swipe(path)

    expect(phone.get_by_role("heading", name="A clean board!")).to_be_visible()


def test_a_found_word_crumbles_the_rest_fall_and_a_slot_lights(new_page):
    page = new_page(reduced_motion="no-preference")
    game = PlayPage(page)
    page.evaluate("""() => {
        window.animated = new Set();
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            animated.add(this.className);
            return animate.apply(this, how);
        };
    }""")

    game.play("RUMBLE")

    assert game.rows == [".....G", "CPSL.K", "LLAWBC", "CRSHOO", "SAGORM", "HANKNO"]
    assert page.evaluate("[...animated].sort()") == ["biscuit", "crumb", "flying-letter"]
    expect(page.locator(".slot.changed[data-state=lit]")).to_contain_text("4 letters")


def test_reduced_motion_animates_nothing(page):
    game = PlayPage(page)
    page.evaluate("() => { Element.prototype.animate = () => { throw new Error('Animated') } }")

    for word in ("BOWL", "CRASH", "RUMBLE"):
        game.play(word)

    assert game.rows[0] == ".....G"


def test_taps_are_judged_by_check_or_by_tapping_the_last_letter_again(phone):
    game = PlayPage(phone)
    game.tap(game.path("RUMBLE"))
    expect(game.status).to_contain_text("RUMBLETap Check")
    assert game.sent == []

    phone.get_by_role("button", name="Check").tap()
    expect(game.status).to_contain_text("RUMBLE crumbles")
    game.settle()
    path = game.path("BOOM")
    game.tap(path)
    game.look()
    game.tap(path[-1:])

    expect(game.status).to_contain_text("BOOM crumbles")


def test_taps_can_be_taken_back_or_cleared(phone):
    game = PlayPage(phone)
    path = game.path("SPLASH")

    game.tap([*path, path[2]])
    expect(game.word).to_have_text("SPL")
    game.tap([(5, 5)])
    expect(game.word).to_have_text("O")
    phone.get_by_role("button", name="Clear").tap()

    expect(game.picked).to_have_count(0)
    assert game.sent == []


def test_each_verdict_looks_different_and_says_what_it_cost(page):
    game = PlayPage(page)
    looks = set()

    for word, said in [
        ("BOWL", "−15 points"),
        ("BOWL", "Free"),
        ("CROW", "fits the theme"),
        ("CPSL", "not in our list. Free"),
        ("CRASH", "Not yet"),
        ("SPLASH", "crumbles"),
    ]:
        game.play(word)
        expect(game.status).to_contain_text(said)
        looks.add(game.status.locator(".icon").get_attribute("data-icon"))

    assert len(looks) == 6
    expect(game.score).to_have_text("85")
    expect(page.locator(".slot.held")).to_contain_text("CRASH")
    page.locator(".scoreline").click()
    expect(page.get_by_role("dialog", name="Mistakes so far")).to_contain_text("BOWL")


def test_a_hint_numbers_a_tile_that_keeps_its_number_through_a_fall_and_a_refresh(page):
    game = PlayPage(page)
    game.take_hint()
    game.take_hint()
    game.play("SPLASH")

    for _ in ("as played", "as the server draws it"):
        numbered = page.locator("[data-hint]")
        assert {(tile.get_attribute("data-hint"), tile.text_content()) for tile in numbered.all()} == {
            ("1", NOISES.slots[0][0]),
            ("2", NOISES.slots[0][1]),
        }
        page.reload()


def test_a_held_slot_shows_and_announces_that_its_turn_has_come(page):
    game, slot = PlayPage(page), page.locator(".slot.held")
    game.play("CRASH")
    expect(slot).to_contain_text("waiting its turn")
    waiting = slot.screenshot()

    game.play("SPLASH")

    expect(page.get_by_role("log")).to_contain_text("Now you can take CRASH")
    for _ in ("as played", "as the server draws it"):
        expect(slot).to_contain_text("CRASH, ready to take")
        assert slot.screenshot() != waiting
        page.reload()


def test_a_hint_whose_number_must_wait_says_that_it_will_return(page):
    game = PlayPage(page, "/play/2026-02-16")
    game.take_hint()

    game.play("GUITAR")

    expect(page.locator("[data-hint]")).to_have_count(0)
    for _ in ("as played", "as the server draws it"):
        expect(game.status).to_contain_text("Your hint will return")
        page.reload()


def test_slots_give_their_lengths_and_their_key(page):
    game = PlayPage(page)
    expect(page.locator(".slot-length:visible")).to_have_text(list("6655554"))
    expect(page.locator(".slot-key")).to_be_visible()

    game.play("RUMBLE")
    page.reload()

    expect(page.locator(".slot-length:visible")).to_have_text(list("655554"))
    expect(page.locator(".slot-key")).to_be_visible()


@pytest.mark.parametrize(
    ("decoys", "hints", "price"),
    [
        ([], 0, "costs 15 points. Tap"),
        ([], 5, "costs 15 points if a letter is left to number"),
        ([], 6, "fully numbered, so a hint is free"),
        (["BOWL", "BLANK"], 4, "costs nothing"),
    ],
)
def test_the_hints_question_names_its_true_price(page, address, client, player, decoys, hints, price):
    client.get("/")
    for word in decoys:
        player.trace(word)
    for _ in range(hints):
        player.hint()
    page.context.add_cookies([{"name": PLAYER_COOKIE, "value": token_of(client), "url": address}])
    game = PlayPage(page)

    page.locator("#hint").click()

    expect(game.status).to_contain_text(price)


def test_sound_and_vibration_are_off_until_chosen(phone):
    phone.add_init_script("""
        window.cues = new Set();
        navigator.vibrate = () => cues.add("buzz");
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => cues.add("note");
    """)
    game = PlayPage(phone)
    game.swipe(game.path("CROW"))
    assert phone.evaluate("[...cues]") == []

    game.choose("Sound", "Vibration")
    game.swipe(game.path("CROW"))

    assert phone.evaluate("[...cues].sort()") == ["buzz", "note"]
