import html
import io
import re
import zipfile
from datetime import timedelta

import pytest

from crumble.formats.theme_file import read_theme
from crumble.resources import SHIPPED_THEMES
from tests.helpers.desk import KITCHEN, KITCHEN_FILE, SOON, board_on, drafts_titled, file_of, log_of, words_on
from tests.helpers.playing import CASES, NOISES, TODAY


def bad(name):
    return (CASES / "bad-boards" / f"{name}.json").read_bytes()


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("board.json", data)
    return packed.getvalue()


def carried_by(page):
    """The files as the dry run's form would send them again."""
    texts = re.findall(r'<textarea name="text"[^>]*>\n(.*?)</textarea>', page.text, re.DOTALL)
    names = re.findall(r'name="name" value="(.*?)"', page.text)
    return {"name": names, "text": [html.unescape(text) for text in texts]}


def test_a_dry_run_draws_the_board_says_where_it_would_go_and_changes_nothing(editor, site):
    shipped, before = board_on(site, SOON), log_of(site)

    page = editor.upload({"noise.json": file_of(SOON)})

    assert ", ".join(NOISES.rows) in page.text
    assert f"20 March 2026 , in place of “{shipped.board.theme}”" in words_on(page)
    assert board_on(site, SOON) == shipped and log_of(site) == before


def test_publishing_from_the_dry_run_turns_what_it_displaces_into_a_draft(editor, site):
    shipped = board_on(site, SOON)
    page = editor.upload({"one.json": file_of(SOON), "two.json": file_of(theme="Undated")})

    editor.post("/upload", action="publish", **carried_by(page))

    assert board_on(site, SOON).board == NOISES
    assert board_on(site, TODAY + timedelta(days=3)).board.theme == "Undated"
    assert [draft.board for draft in drafts_titled(site, shipped.board.theme)] == [shipped.board]


def test_faults_are_named_by_file_and_a_stuck_board_is_drawn_where_it_sticks(editor):
    page = editor.upload({"short.json": bad("short-row"), "stuck.json": bad("last-word-never-in-line")})

    short, stuck = words_on(page).split("stuck.json")
    assert "short.json Refused" in short and "Row 3 (ELEIO) has 5 letters" in short
    assert "SINK stranded" in stuck and "At best, this is left" in stuck


@pytest.mark.parametrize("path", sorted((CASES / "bad-boards").iterdir()), ids=lambda path: path.stem)
def test_one_bad_file_stops_them_all_and_the_page_keeps_both(editor, site, path):
    shipped = board_on(site, SOON)

    page = editor.upload({"good.json": file_of(SOON), "bad.json": path.read_bytes()}, "publish")

    assert page.status_code == 422 and board_on(site, SOON) == shipped
    assert carried_by(page)["text"] == [file_of(SOON).decode(), path.read_bytes().decode()]


def test_a_refused_file_can_be_left_out(editor, site):
    page = editor.upload({"bad.json": bad("cut-off"), "good.json": file_of(SOON)})

    editor.post("/upload", action="publish", leave_out="0", **carried_by(page))

    assert board_on(site, SOON).board == NOISES


def test_a_day_asked_for_twice_stops_them_all(editor, site):
    files = {"a.json": file_of(SOON), "b.json": file_of(SOON), "c.json": file_of(TODAY, theme="Late")}

    said = words_on(editor.upload(files, "publish"))

    assert f"b.json: a.json is dated {SOON} too" in said
    assert board_on(site, SOON).board != NOISES


def test_a_board_with_worked_out_decoys_can_only_become_a_draft(editor, site):
    page = editor.upload({"kitchen.json": KITCHEN_FILE}, "publish")

    assert page.status_code == 422 and "needs its decoys reviewed" in page.text
    assert "Published “In the kitchen”" not in str(log_of(site))
    editor.post("/upload", action="drafts", **carried_by(page))
    assert [draft.reviewed for draft in drafts_titled(site, KITCHEN.theme)] == [False]


def test_warnings_do_not_stop_a_board(editor, site):
    day = SOON + timedelta(days=1)
    page = editor.upload({"noise.json": file_of(day)})

    assert "breaks the rotation" in page.text and "theme is also used on 14 March 2026" in page.text
    editor.post("/upload", action="publish", **carried_by(page))
    assert board_on(site, day).board == NOISES


def test_a_pasted_grid_is_read_like_a_file_and_a_refusal_keeps_what_was_typed(editor, site):
    grid = "\r\n".join(" ".join(row.lower()) for row in KITCHEN.rows)
    typed = {"theme": "<b>Pots</b> & pans", "grid": grid, "words": "\n".join(KITCHEN.words)}

    refused = editor.post("/upload/paste", **typed, date="03/04/2027")
    assert refused.status_code == 422 and "ambiguous" in refused.text
    assert grid in refused.text and "<b>Pots" not in refused.text and "&lt;b&gt;Pots" in refused.text

    editor.post("/upload", action="drafts", **carried_by(editor.post("/upload/paste", **typed)))
    assert drafts_titled(site, typed["theme"])[0].board.rows == KITCHEN.rows


def test_a_spreadsheet_is_checked_row_by_row_and_reads_the_same_when_sent_again(editor):
    data = (CASES / "odd-files" / "themes-excel-semicolon-cp1252.csv").read_bytes() + b"Few;robin, owl\r\n"

    page = editor.upload({"themes.csv": data}, "drafts")

    assert "Row 2 Café menu · 16 words" in words_on(page) and "Row 4 Few Fault: No six" in words_on(page)
    assert "Nothing was made" in page.text
    assert "Row 4 Few Fault: No six" in words_on(editor.post("/upload", **carried_by(page)))


@pytest.mark.parametrize("text", ['theme,words\nCafé,"latte, mocha', "Café,latte,mocha"])
def test_a_spreadsheet_that_cannot_be_read_at_all_is_kept_to_be_mended(editor, text):
    page = editor.post("/upload", name="themes.csv", text=text)

    assert page.status_code == 422 and carried_by(page)["text"] == [text]


def test_a_board_file_from_windows_keeps_its_accents_through_the_dry_run(editor, site):
    page = editor.upload({"cafe.json": file_of(SOON, theme="Café").decode().encode("cp1252")})

    editor.post("/upload", action="publish", **carried_by(page))

    assert board_on(site, SOON).board.theme == "Café"


def test_the_sample_spreadsheet_and_a_theme_file_are_accepted(editor):
    sample = editor.client.get("/static/samples/themes.csv").content
    theme = next(SHIPPED_THEMES.glob("*.json")).read_bytes()

    page = editor.upload({"themes.csv": sample, "theme.json": theme})

    assert "Make 3 drafts" in words_on(editor.post("/upload", **carried_by(page)))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({f"{n}.json": b"{}" for n in range(101)}, "the limit is 100 at a time"),
        ({"big.json": b" " * 2_000_001}, "the limit is 2 MB"),
        ({"big.json": b" " * 100_001}, "the limit is 100 kB"),
        ({"photo.png": b"\x89PNG\r\n\x1a\n\0\x81\x8d"}, "Refused"),
        ({"a.json": KITCHEN_FILE, "b.csv": b"theme,words\nBirds,wren"}, "separately"),
        ({"cut.zip": zipped(KITCHEN_FILE)[:-30]}, "cut.zip is damaged"),
        ({"small.zip": zipped(b" " * 2_000_001)}, "the limit is 2 MB"),
        ({}, "Choose at least one file"),
    ],
    ids=["count", "total size", "file size", "not text", "two kinds", "damaged", "unpacked size", "nothing"],
)
def test_what_cannot_be_taken_is_refused_with_the_cause(editor, files, cause):
    page = editor.upload(files)

    assert page.status_code == 422 and cause in page.text


def test_a_theme_file_gets_the_same_notes_at_the_desk_as_on_the_command_line(editor):
    data = (CASES / "word-lists" / "misspelt-field.json").read_bytes()
    [note] = read_theme(data).notes

    assert "alsofits" in note and note in words_on(editor.upload({"birds.json": data}))
