import re

from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.table_page import HURRY, TablePage


def test_a_whole_game_against_the_computer(phone):
    phone.add_init_script(HURRY)
    phone.goto("/loose-ends")
    phone.get_by_role("radio", name="Medium").check()
    phone.get_by_role("button", name="Start the game").tap()
    table = TablePage(phone)

    while table.take_turn():
        pass

    expect(table.result).to_be_focused()
    expect(table.result).to_have_text(re.compile("You win|Computer wins|share the win"))
    ending = table.stored()
    expect(phone.locator(".seat-points")).to_have_text(
        [re.compile(f"^{seat['total']} point") for seat in ending["seats"]]
    )
    for direction, view in ending["endings"].items():
        table.button(direction).tap()
        assert sorted(
            "".join(phone.locator(".tray .imagined").all_inner_texts()).replace("\n", "")
        ) == sorted(each["letter"] for each in view["letters"])
        marked = [each for each in view["letters"] if each["obstacle"] not in (None, "completion_zone")]
        expect(phone.locator(".area .impossible")).to_have_count(len(marked))
    table.square(*marked[0]["square"]).tap()
    expect(table.message).to_contain_text("could never have been placed: ")
    assert_accessible(phone)

    table.button("Play again").tap()
    expect(table.message).to_have_text("Pick a tile for the centre square.")


def test_a_whole_game_between_two_browsers(new_page):
    host_page, friend_page = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page(phone=True)
    for page in host_page, friend_page:
        page.add_init_script(HURRY)
    host, friend = TablePage(host_page), TablePage(friend_page)
    host_page.goto("/loose-ends")
    host_page.get_by_label("Your name").fill("<b>Host</b>")
    host_page.get_by_label("By link").first.check()
    host_page.get_by_label("Explain it yourself").check()
    host.button("Start the game").click()
    host.button("Copy link").click()
    expect(host.button("Copied")).to_be_visible()

    friend_page.goto(host_page.evaluate("navigator.clipboard.readText()"))
    friend_page.get_by_label("Your name").fill("Friend")
    friend.button("Take your seat").tap()

    expect(host_page.locator(".seat-name")).to_have_text(["You", "Friend"])
    expect(friend.message).to_have_text("Waiting for <b>Host</b>.")
    expect(host.rack).to_have_text(list("JIPD"))
    expect(friend.rack).to_have_text(list("AXUK"))

    while (seat := host.stored()["to_move"]) is not None:
        [host, friend][seat].take_turn()

    for player in host, friend:
        expect(player.result).to_be_visible()
    assert host.tiles.all_inner_texts() == friend.tiles.all_inner_texts()
    assert host.tiles.count() > 30
    assert (
        host_page.locator(".seat-points").all_inner_texts()
        == friend_page.locator(".seat-points").all_inner_texts()
    )


def test_four_players_who_type_their_words_keep_every_button_on_a_small_phone(new_page, open_table):
    page = new_page(phone=True, viewport={"width": 360, "height": 640})
    # Every tap comes long after the last, so that none is taken for half of a double tap.
    page.add_init_script("{ let now = 0; performance.now = () => (now += 1000) }")
    seats = [{"kind": "here", "name": name} for name in ("Jo", "W" * 16, "Christopher-John", "שרה")]
    table, game = open_table(page, *seats, explain_yourself=True)

    def press(selector):
        assert (
            page.locator(".aids").evaluate("(aids) => aids.getBoundingClientRect().bottom + scrollY") <= 640
        )
        page.locator(selector).dispatch_event("click")

    while not table.result.is_visible():
        moves = page.locator(".log li").count()
        press("#ready")
        table.rack.first.wait_for()
        if not table.play.inner_text().startswith("Pass"):
            press("#suggest")
            table.pending.wait_for()
            page.get_by_placeholder("optional").evaluate_all(
                "(boxes) => boxes.forEach((box) => box.value = '')"
            )
        press("#play")
        page.locator(".log li").nth(moves).wait_for(state="attached")

    rows = [
        [" ".join(text.split()) for text in row.locator("td").all_inner_texts()]
        for row in page.locator(".count tbody tr").all()
    ]
    stored = game.table["seats"]
    assert any(seat["tiles"] for seat in stored)
    assert rows == [
        [str(seat["paid"]), f"+ {seat['tiles']} × 3" if seat["tiles"] else "+ 0", f"= {seat['total']}"]
        for seat in stored
    ]
