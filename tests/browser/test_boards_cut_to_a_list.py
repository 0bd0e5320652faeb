import pytest
from playwright.sync_api import expect

from crumble.storage.stored_boards import Shows
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.class_boards import board_of, spanish
from tests.helpers.playing import solution
from tests.helpers.shared_links import put_link

LARGEST = (
    "food chain: Who eats whom, habitat: Where an animal lives, photosynthesis: How a plant makes its food "
    "from sunlight and water and carbon dioxide, root: It is under the soil, stem: It holds up a flower, "
    "pollen: Bees carry it, seed: A plant grows from it, predator: A hunter"
)


@pytest.fixture
def small_phone(new_page):
    return new_page(phone=True, viewport={"width": 360, "height": 640})


def open_board(page, site, board, **choices):
    return PlayPage(page, f"/play/{put_link(site, board, **choices).code}")


def test_the_largest_board_and_its_clue_are_in_view_together_on_a_small_phone(small_phone, site):
    board = board_of(LARGEST)
    game = open_board(small_phone, site, board)

    small_phone.get_by_role("button", name="Clue: Who eats whom").tap()

    assert board.size == (8, 7)
    expect(small_phone.locator(".clue:visible")).to_have_text("Who eats whom")
    expect(small_phone.locator(".clues")).to_be_in_viewport(ratio=1)
    expect(game.board).to_be_in_viewport(ratio=1)
    expect(small_phone.locator("#check")).to_be_in_viewport(ratio=1)
    tile = game.board.get_by_role("gridcell").last.bounding_box()
    assert tile["width"] == pytest.approx(tile["height"], abs=0.5)
    assert tile["width"] > 39.5
    assert small_phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_pupil_clears_a_list_with_phrases_and_accents_and_reads_each_clue_in_the_result(new_page, site):
    page = new_page(phone=True, reduced_motion="no-preference")
    game = open_board(page, site, spanish(), small_letters=True)

    for word, path in solution(spanish())[:-1]:
        game.swipe(path)
        expect(game.status).to_contain_text(f"{spanish().written(word)} crumbles")
        expect(page.locator(".clue:visible")).not_to_have_text(spanish().answers[word].clue)
    game.finish(solution(spanish())[-1:])

    expect(page.locator(".answers div").filter(has_text="el niño")).to_contain_text("the boy")
    slots = {
        "".join(slot.locator(".slot-letter").all_text_contents()) for slot in page.locator(".slot").all()
    }
    assert slots == {"años", "elniño", "mañana", "sí", "¿quétal?"}


def test_a_word_of_two_letters_can_be_played_and_is_struck_from_the_list(small_phone, site):
    board = board_of("am, at, is, go")
    game = open_board(small_phone, site, board, shows=Shows.WORDS)
    word, path = solution(board)[0]

    game.swipe(path)

    expect(small_phone.locator(".word-list .found")).to_have_text(word.lower())
