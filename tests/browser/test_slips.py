"""Nobody is charged for a slip of the finger. BOWL, at the top right, and BLANK are decoys."""

import time

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.play_page import PlayPage

BOWL = [(0, 4), (1, 4), (1, 3), (0, 3)]


@pytest.fixture
def game(phone):
    return PlayPage(phone)


def test_the_path_is_drawn_and_the_word_spelled_above_the_finger(game, phone):
    game.press_and_slide(BOWL)

    bubble = phone.locator(".finger-word")
    expect(bubble).to_have_text("BOWL")
    expect(game.picked).to_have_count(4)
    expect(phone.locator(".trail polyline")).to_have_attribute("points", "4.5,0.5 4.5,1.5 3.5,1.5 3.5,0.5")
    box = bubble.bounding_box()
    assert box["y"] + box["height"] < game.points(BOWL)[-1]["y"] - 30


def test_sliding_back_unpicks_letters(game):
    game.press_and_slide([*BOWL, (1, 3), (1, 4)])

    expect(game.word).to_have_text("BO")


def test_sliding_back_to_the_start_plays_nothing(game):
    game.swipe([*BOWL, *BOWL[-2::-1]])

    expect(game.picked).to_have_count(0)
    assert game.sent == []


def test_clipping_a_corner_picks_no_wrong_tile(game):
    game.swipe([(4, 4), (4.6, 3.45), (5, 4), (4.45, 3.4), (5, 3), (5, 0)])

    expect(game.status).to_contain_text("RUMBLE crumbles")


@pytest.mark.parametrize("swipe", [[(5, 0), (5, 5)], [(5, 0), (4.53, 0.5), (4.53, 4.5), (5, 5)]])
def test_a_fast_straight_swipe_skips_no_tile(game, swipe):
    game.swipe(swipe)

    assert game.sent == [[[5, column] for column in range(6)]]


def test_a_diagonal_is_never_guessed(game):
    game.swipe([(0, 4), (1, 3), (0, 3)])

    expect(game.word).to_have_text("BL")
    assert game.sent == []


@pytest.mark.parametrize("ending", [(1, 2), (0, 2.45)], ids=["on a diagonal", "short of the next tile"])
def test_a_word_whose_end_is_in_doubt_waits_for_check(game, ending):
    game.swipe([*BOWL, ending])

    expect(game.status).to_contain_text("BOWL")
    expect(game.status).to_contain_text("Tap Check")
    assert game.sent == []


@pytest.mark.parametrize("start", [(0.47, 4), (0.42, 4.42)], ids=["between two tiles", "on a corner"])
def test_a_word_whose_start_is_in_doubt_waits_for_check(game, start):
    game.swipe([start, *BOWL[1:]])

    expect(game.status).to_contain_text("BOWLTap Check")
    assert game.sent == []


@pytest.mark.parametrize("start", [[(-0.47, 4), (0, 4)], [(0.38, 4.2)]], ids=["across it", "off centre"])
def test_a_start_that_is_plainly_on_its_tile_plays(game, start):
    game.swipe([*start, *BOWL[1:]])

    expect(game.score).to_have_text("85")


def test_lifting_far_from_the_word_over_emptied_cells_waits_for_check(game):
    game.swipe(game.path("RUMBLE"))

    game.swipe([(4, 0), (3, 0), (2, 0), (1, 0), (0, 0), (0, 2)])

    expect(game.status).to_contain_text("Tap Check")
    assert len(game.sent) == 1


def test_a_path_redrawn_within_one_frame_is_the_one_played(page):
    game = PlayPage(page)
    redrawn = [(0, 4), (0, 3), (1, 3)]
    page.mouse.move(**game.points(BOWL)[0])
    page.mouse.down()
    for point in game.points(BOWL[1:3]):
        page.mouse.move(**point)

    page.evaluate(
        """(points) => {
            const at = ({ x, y }, more) =>
                new PointerEvent("pointermove", { pointerId: 1, clientX: x, clientY: y, ...more });
            dispatchEvent(at(points.at(-1), { coalescedEvents: points.map((point) => at(point)) }));
        }""",
        game.points([(1, 4), *redrawn]),
    )
    page.mouse.up()

    expect(game.status).to_contain_text("Too short")
    assert game.sent == [[list(cell) for cell in redrawn]]


def test_a_small_overshoot_past_the_edge_still_plays(game):
    game.swipe([*BOWL, (-0.8, 3)])

    expect(game.score).to_have_text("85")


def test_lifting_well_outside_the_board_submits_nothing(game):
    game.swipe([*BOWL, (-2, 3)])

    expect(game.picked).to_have_count(0)
    assert game.sent == []


def test_a_cancelled_touch_submits_nothing(game):
    game.press_and_slide(BOWL)
    expect(game.picked).to_have_count(4)

    game.touch("Cancel")

    expect(game.picked).to_have_count(0)
    assert game.sent == []


@pytest.mark.parametrize("second", [(4, 1), (-2, 1)], ids=["on the board", "off it"])
def test_a_second_finger_submits_nothing(game, second):
    game.press_and_slide(BOWL)
    expect(game.picked).to_have_count(4)

    game.touch("Start", *game.points([BOWL[-1], second]))
    game.touch("End")

    expect(game.picked).to_have_count(0)
    assert game.sent == []


def test_a_stray_tap_is_not_joined_to_the_next_drag(game):
    game.tap([(4, 5)])

    game.swipe(game.path("RUMBLE"))

    expect(game.status).to_contain_text("RUMBLE crumbles")


def test_dragging_never_scrolls_the_page(game, phone):
    phone.evaluate("document.body.style.height = '3000px'; scrollTo(0, 40)")

    game.swipe([(row, 0) for row in range(5, -1, -1)])
    game.swipe([(row, 1) for row in range(6)])

    assert phone.evaluate("scrollY") == 40
    assert [len(path) for path in game.sent] == [6, 6]


def test_drags_can_be_made_to_wait_for_check(game, phone):
    game.choose("Drags wait for Check")
    phone.reload()
    game.settle()

    game.swipe(BOWL)
    expect(game.status).to_contain_text("Tap Check")
    assert game.sent == []

    phone.get_by_role("button", name="Check").tap()
    expect(game.score).to_have_text("85")


def test_a_thumb_that_bounces_on_the_last_letter_plays_nothing(game):
    game.tap(BOWL[:-1])
    point, now = game.points(BOWL)[-1], time.time()

    # The browser is told when each touch came, so a busy machine cannot spread them out.
    for kind, seconds in [("Start", 0), ("End", 0.05), ("Start", 0.09), ("End", 0.12)]:
        game.touch(kind, *[point] * (kind == "Start"), timestamp=now + seconds)

    expect(game.word).to_have_text("BOWL")
    assert game.sent == []


def test_a_second_tap_plays_nothing_for_one_who_chose_to_wait_for_check(game):
    game.choose("Drags wait for Check")
    game.tap(BOWL)
    game.look()

    game.tap(BOWL[-1:])

    expect(game.status).to_contain_text("BOWLTap Check")
    assert game.sent == []


def test_a_double_tap_does_not_confirm_a_hint_and_the_question_lapses(game, phone):
    phone.locator("#hint").dblclick()

    expect(phone.locator("#hint")).to_have_text("Sure?")
    expect(phone.locator("#hint")).to_have_text("Hint")
    phone.locator("#hint").tap()
    expect(phone.locator("#hint")).to_have_text("Sure?")
    assert game.sent == []


def test_touching_the_board_withdraws_the_hints_question(game, phone):
    phone.locator("#hint").tap()

    game.tap([(0, 0)])

    assert phone.locator("#hint").text_content() == "Hint"
