"""A teacher's whole way on a small phone: a pasted list, its sheet, a link, three pupils, their results."""

from playwright.sync_api import expect

from crumble.sharing.storage import links
from tests.helpers.browser.desk_pages import assert_usable, fill_in, press, sign_in
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.desk import read
from tests.helpers.playing import solution

SMALL_PHONE = {"phone": True, "viewport": {"width": 360, "height": 640}}
PASTED = """Unit 3: En casa
1. el niño - the boy
2. años - years
3. ¿Qué tal? - what you say to ask a friend how they are
4. mañnaa - tomorrow
5. y - and
6. el baño - the bathroom"""


def test_a_pasted_list_is_corrected_shared_and_played_by_three_pupils(site, new_page):
    teacher = new_page(**SMALL_PHONE)
    sign_in(teacher, site)
    teacher.goto("/admin/sets/new")
    fill_in(teacher, words=PASTED)
    press(teacher, "Check the list")
    expect(teacher.get_by_text("too short to trace")).to_be_visible(timeout=60_000)
    assert_usable(teacher)
    teacher.get_by_label("Row 5, cell 1").fill("mañana")
    teacher.get_by_label("Use row 7").uncheck()
    press(teacher, "Make the boards")
    teacher.get_by_role("link", name="Share by link").click(timeout=60_000)
    teacher.get_by_label("Ask for names").check()
    press(teacher, "Make the link")
    url = teacher.get_by_label("The link").input_value()
    [shared] = read(site, lambda db: links.boards_of(db, links.of_board(db, url.split("/")[-1]).id))
    assert set(shared.board.written_words) == {"el niño", "años", "¿Qué tal?", "mañana"}

    for name in ("Ana", "Ben", "Cy"):
        page = new_page(**SMALL_PHONE)
        page.goto(url)
        page.get_by_label("Your first name or nickname").fill(name)
        press(page, "Play")
        game = PlayPage(page, None)
        game.settle()
        if name == "Ben":
            game.take_hint()
        *steps, last = solution(shared.board)
        for word, path in steps:
            game.swipe(path)
            expect(game.status).to_contain_text(shared.board.written(word))
        game.finish([last])
        expect(page.locator(".answers div").filter(has_text="años")).to_contain_text("years")
        page.close()

    press(teacher, "Results", "link")
    for name, score in {"Ana": "100", "Ben": "85", "Cy": "100"}.items():
        expect(teacher.get_by_role("row").filter(has_text=name).first).to_contain_text(score)
    assert_usable(teacher)
