"""Messy lists, and the desk's questions, in a browser."""

import pytest
from playwright.sync_api import expect

from crumble.storage.desk import jobs
from tests.helpers.browser.desk_pages import assert_usable, fill_in, press, sign_in
from tests.helpers.desk import BIRDS, PASSWORD, SOON, board_on, file_of, read
from tests.helpers.playing import CASES


def upload(page, path):
    page.goto("/admin/upload")
    page.set_input_files("[type=file]", path)
    expect(page.get_by_text("This is a dry run")).to_be_visible(timeout=60_000)


@pytest.mark.parametrize(
    ("name", "sound"), [("puzzle-book.csv", 37), ("class-spellings.txt", 2), ("newsroom.xlsx", 2)]
)
def test_a_messy_file_goes_on_without_its_faulty_lists(phone, site, monkeypatch, name, sound):
    monkeypatch.setattr(jobs, "claim", lambda *_: None)  # the searches are not under test
    sign_in(phone, site)

    upload(phone, CASES / "messy" / name)
    assert_usable(phone)
    press(phone, f"Make {sound} drafts and skip the rest")

    expect(phone.get_by_text("to be mended")).to_be_visible(timeout=60_000)
    assert len(read(site, jobs.find)) == sound


def test_changing_a_column_is_enough_to_overrule_the_guess(page, site):
    sign_in(page, site)
    upload(page, CASES / "messy" / "newsroom.xlsx")

    page.get_by_label("What column C holds").select_option("theme")
    page.get_by_label("What column D holds").select_option("skip")
    press(page, "Check again")

    expect(page.get_by_text("Column D, which begins")).to_be_visible()
    expect(page.get_by_label("What column C holds")).to_have_value("theme")


def test_ticked_drafts_are_shown_before_and_after(page, site):
    sign_in(page, site)
    upload(
        page,
        [{"name": f"{n}.json", "mimeType": "text/plain", "buffer": file_of(theme=f"Din {n}")} for n in "123"],
    )
    press(page, "Save as drafts")

    press(page, "Tick all")
    press(page, "Publish the ticked drafts")
    expect(page.get_by_text("Friday 20 March 2026: “Din 2”")).to_be_visible()
    assert_usable(page)
    press(page, "Publish 3 boards")

    expect(page.get_by_role("heading", name="Published 3 boards")).to_be_visible()
    assert board_on(site, SOON).board.theme == "Din 2"


def test_a_list_typed_as_the_sign_in_ends_is_not_lost(page, site, clock):
    sign_in(page, site)
    page.goto("/admin/make")
    fill_in(page, theme="Birds", words=BIRDS.replace(" ", "\n"))
    clock.advance(days=8)

    press(page, "Make boards")
    fill_in(page, sign_in_name="Editor", sign_in_password=PASSWORD)
    assert_usable(page)
    press(page, "Sign in and send it")

    page.wait_for_url("**/making/*")
    assert read(site, jobs.find)[0].request["theme"]["words"] == BIRDS.upper().split()
