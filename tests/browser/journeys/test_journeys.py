"""What most people come to do, in each of the three engines, with animations and the service worker on."""

import pytest
from selenium.webdriver import Keys

from tests.helpers.browser.window_play import READY_BOARD, by_dragging, by_keyboard, play_with_a_reload
from tests.helpers.desk import PASSWORD, SOON, board_on, file_of, put_admin
from tests.helpers.histories import enter_code, get_code, play, put_noises, stats
from tests.helpers.loose_ends_tables import deal_as_in_the_example
from tests.helpers.nginx import UNDER_A_PATH
from tests.helpers.playing import NOISES, TODAY, paths_for


@pytest.fixture(params=[{}, UNDER_A_PATH], ids=["at the root", "under a path"])
def settings_changes(request):
    return request.param


def test_a_day_is_played_by_dragging_and_shows_in_the_result_the_archive_and_the_stats(window):
    window.open("/")
    window.find(READY_BOARD)
    by_dragging(window, paths_for(NOISES.rows, "BOWL")[0])
    window.find(".score-value", "85")

    play_with_a_reload(window, by_dragging)

    window.find(".final-score", "85")
    window.find(".result [data-decoy]", "BOWL")
    window.click(".step", "RUMBLE")
    window.find(".replay .picked")
    window.click(".result a", "Play another")
    window.find(f".calendar .finished[href$='{TODAY}']", "85")
    window.type("[type=search]", "that noise" + Keys.ENTER)
    window.find("h2", "1 board")
    window.click(".nav-link", "Stats")
    window.find(".figures div:nth-child(3)", "85")


def test_a_day_is_played_by_keyboard(window):
    window.open("/")

    play_with_a_reload(window, by_keyboard)

    window.find(".result h2:focus", "A clean board!")


def test_one_device_is_linked_by_its_code_and_another_by_ours(window, site, new_client):
    put_noises(site, -1)
    phone, tablet = new_client(), new_client()
    play(phone)
    play(tablet, -1)

    window.open("/link")
    window.type("#code", get_code(phone))
    window.click("#pairing button", "Link this device")
    window.find("#paired", "You have 1 game in all.")
    window.open("/progress")
    window.click("#get-pairing-code")
    enter_code(tablet, window.find("#pairing-code").text).raise_for_status()

    window.find("#pairing-news", "Linked.")
    window.open("/stats")
    assert window.texts(".figures dd")[0] == "2"
    assert stats(phone)["played"] == stats(tablet)["played"] == 2


def test_loose_ends_is_played_against_the_computer_by_drag_and_by_click(window, monkeypatch):
    deal_as_in_the_example(monkeypatch)
    window.open("/loose-ends")
    window.click("button", "Start the game")

    window.drag(window.find(".rack button", "J"), window.find(".square[data-cost]"))
    window.click("#play", "Play free")
    window.find(".area .biscuit:not(.picked)", "J")
    window.find(".message", "Your turn.")
    window.click("#suggest")
    window.find(".area .picked")
    window.click("#play")
    window.find(".area:not(:has(.picked))")
    window.reload()

    window.find(".message", "Your turn.")
    assert len(window.find_all(".area .biscuit")) == 4


def test_an_editor_signs_in_and_publishes_a_board(window, site, tmp_path):
    put_admin(site)
    board_file = tmp_path / "noises.json"
    board_file.write_bytes(file_of(SOON))

    window.open("/admin")
    window.type("[name=name]", "Editor")
    window.type("[name=password]", PASSWORD + Keys.ENTER)
    window.click("a", "Upload files")
    window.type("[type=file]", str(board_file))
    window.click("button", "Save as a draft")
    window.click("button", "Confirm")
    window.click(f"[name=day][value='{SOON}']")
    window.click("button", "Publish")

    window.find(".notice", "Published.")
    assert board_on(site, SOON).board == NOISES
