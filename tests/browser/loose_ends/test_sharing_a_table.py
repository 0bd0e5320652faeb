from playwright.sync_api import expect

from tests.helpers.browser.axe import assert_accessible
from tests.helpers.browser.table_page import HURRY, middle
from tests.helpers.loose_ends_tables import CENTRE, COMPUTER, FRIEND, HERE, listed


def test_round_one_device_the_next_rack_is_not_in_the_page_even_after_a_double_tap(phone, open_table):
    table, _ = open_table(phone, HERE, {"kind": "here", "name": "Second"})
    table.show_tiles()
    table.tile("J").tap()
    # Time stands still, so that the second tap follows the first at once however busy the machine is.
    phone.evaluate("() => { window.now = performance.now(); performance.now = () => window.now }")
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    spot = middle(table.play)

    phone.touchscreen.tap(**spot)
    expect(table.button("Show Second’s tiles")).to_be_visible()
    phone.touchscreen.tap(**spot)

    assert phone.locator(".rack").text_content() == ""
    assert not any("ready_for" in url for url in asked)
    phone.evaluate("window.now += 1000")
    table.show_tiles()
    expect(table.rack).to_have_text(list("AXUK"))
    phone.reload()
    expect(table.button("Show Second’s tiles")).to_be_visible()


def test_computers_move_one_at_a_time(page, open_table):
    page.clock.install()
    table, game = open_table(page, HERE, COMPUTER, COMPUTER)
    table.tile("J").click()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    table.play.click()

    for tiles, waiting in enumerate(["Computer 2 is thinking", "Computer 3 is thinking", "Your turn"], 1):
        expect(table.message).to_contain_text(waiting)
        assert table.tiles.count() == game.table["turn"] == tiles
        page.clock.run_for(1500)


def test_the_host_hands_an_absent_friends_seat_to_the_computer(page, open_table, new_client):
    page.add_init_script(HURRY)
    table, game = open_table(page, HERE, FRIEND)
    game.invite(new_client(), "Friend")
    table.tile("J").click()
    table.play.click()
    expect(table.message).to_contain_text("Waiting for Friend.")

    table.button("Players").click()
    table.button("Hand to computer").click()

    expect(table.tiles).to_have_count(2)
    expect(page.locator(".seat-detail").last).to_have_text("away")


def test_a_player_who_comes_back_takes_their_seat_again(page, open_table):
    table, game = open_table(page, HERE, HERE)
    game.do("hand-over", seat=1)
    page.reload()

    table.button("I’m back").click()
    table.button("Take it back").click()

    expect(page.locator(".seat-detail")).to_have_text(["4 tiles", "4 tiles"])


def test_a_hidden_tab_stops_asking_and_catches_up_when_shown(page, open_table, new_client):
    page.add_init_script(HURRY)
    table, game = open_table(page, FRIEND, HERE)

    def set_hidden(hidden):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    set_hidden(True)
    page.wait_for_load_state("networkidle")
    game.invite(new_client()).place("J", CENTRE)
    page.wait_for_timeout(300)  # a dozen hurried polls
    assert table.tiles.count() == 0

    set_hidden(False)
    expect(table.tiles).to_have_text("J")


def test_leaving_asks_first_at_the_table_and_in_the_lobby(page, open_table, client):
    table, game = open_table(page, HERE, COMPUTER)
    other = game.do("again")["id"]
    confirm = page.get_by_role("dialog", name="Leave this game?")

    table.button("Players").click()
    table.button("Leave the game").click()
    confirm.get_by_role("button", name="Leave").click()
    expect(page).to_have_url("/loose-ends")
    table.button("Leave").click()
    confirm.get_by_role("button", name="Stay").click()
    assert listed(client) == [other]

    table.button("Leave").click()
    confirm.get_by_role("button", name="Leave").click()
    expect(page.locator(".table-list")).to_have_count(0)
    assert listed(client) == []


def test_round_one_device_one_person_leaves_or_the_game_is_ended_by_name(page, open_table, client):
    table, game = open_table(page, HERE, {"kind": "here", "name": "Bob"}, HERE)

    table.button("Players").click()
    table.button("Leave the game").click()
    assert_accessible(page)
    table.button("Bob leaves").press("Enter")
    expect(page).to_have_url("/loose-ends")
    assert [seat["yours"] for seat in game.table["seats"]] == [True, False, True]

    table.button("Leave").click()
    table.button("End the game for everyone").press("Enter")
    expect(page.locator(".table-list")).to_have_count(0)
    assert listed(client) == []
