"""Lists of themes at the desk, and anything that is sent twice."""

import re

import pytest

from crumble.formats.cells import to_csv
from crumble.storage.desk import drafts, jobs
from tests.helpers.desk import BIRDS, KITCHEN_FILE, SOON, file_of, log_of, read, words_on
from tests.helpers.forms import submit
from tests.helpers.playing import CASES, TODAY, put_board
from tests.helpers.workbooks import workbook


@pytest.fixture(autouse=True)
def no_searching(monkeypatch):
    """These tests end at what is ordered, so the jobs are left waiting."""
    monkeypatch.setattr(jobs, "claim", lambda *_: None)


def ordered(site):
    return [job.request["theme"]["title"] for job in read(site, jobs.find)]


def upload_case(editor, name):
    return editor.upload({name: (CASES / "word-lists" / name).read_bytes()})


def upload_rows(editor, *rows, name="themes.csv"):
    return editor.upload({name: to_csv([["theme", "words", "date"], *rows]).encode()})


def test_a_faulty_row_is_named_and_the_rest_can_go_on_without_it(editor, site):
    page = upload_case(editor, "one-bad-row.csv")
    assert "Row 3 Too few Fault:" in words_on(page) and "Make 1 draft and skip the rest" in words_on(page)

    made = submit(editor.client, page, action="skip-faulty")

    assert ordered(site) == ["Tools"] and "Skipped 1 to be mended: Too few." in made.text


def test_a_bare_list_keeps_its_title_through_the_dry_run(editor, site):
    submit(editor.client, upload_case(editor, "Tools.txt"), action="drafts")

    assert ordered(site) == ["Tools"]


def test_the_desk_shows_its_guess_and_takes_the_editors_word_over_it(editor, site):
    page = editor.upload({"term.csv": f"Subject,Topic,Words\nBirds,Week 1,{BIRDS}".encode()})
    assert "Column A, which begins “Subject”, was left out." in words_on(page)

    submit(editor.client, page, action="drafts", **{"role-0-0": "theme", "role-0-1": "skip"})

    assert ordered(site) == ["Birds"]


def test_a_file_mended_on_the_page_is_read_in_place_of_the_original(editor, site):
    page = upload_case(editor, "one-bad-row.csv")

    page = submit(editor.client, page, text=f"theme,words\nMended,{BIRDS}", action="drafts")
    assert ordered(site) == [], "its new sheet is shown first"
    submit(editor.client, page, action="drafts")

    assert ordered(site) == ["Mended"]


LARGE_ONCE_RESENT = {
    "workbook.xlsx": lambda: workbook(
        [["theme", "words", "notes"], *([f"T{n}", BIRDS, "x" * 30_000] for n in range(40))]
    ),
    "line ends.csv": lambda: f"theme,words\nBirds,{BIRDS}".encode().ljust(999_000, b"\n"),
    "accents.csv": lambda: (f"theme,words,notes\nBirds,{BIRDS}\n" + f",,{'é' * 99_000}\n" * 9).encode(
        "cp1252"
    ),
    "board.json": lambda: file_of(SOON).ljust(99_000, b"\n"),
}


@pytest.mark.parametrize("name", LARGE_ONCE_RESENT)
def test_what_passes_the_dry_run_passes_the_next_step(editor, name):
    page = editor.upload({name: LARGE_ONCE_RESENT[name]()}).raise_for_status()

    assert submit(editor.client, page, action="drafts").url.path.startswith(
        ("/admin/making/", "/admin/drafts/")
    )


def test_a_spreadsheets_dates_meet_the_calendar_in_the_dry_run(editor, site, player):
    player.hint()
    put_board(site, day=SOON)
    rows = [["Played", BIRDS, TODAY], ["Taken", BIRDS, SOON], ["Past", BIRDS, "2026-01-05"]]
    other = to_csv([["theme", "words", "date"], ["Rival", BIRDS, SOON]]).encode()

    said = words_on(
        editor.upload({"a.csv": to_csv([["theme", "words", "date"], *rows]).encode(), "b.csv": other})
    )

    assert "on 14 March 2026, has been played" in said
    assert "displace your own board “What was that noise?”" in said
    assert "5 January 2026 was 68 days ago. Is the year right?" in said
    assert f"Rival Fault: a.csv has a theme dated {SOON} too" in said


def test_a_spreadsheet_sent_twice_is_made_once_unless_the_editor_asks(editor, site):
    page = upload_rows(editor, ["Birds", BIRDS])

    submit(editor.client, page, action="drafts")
    twice = submit(editor.client, page, action="drafts")
    assert "were sent before" in twice.text and ordered(site) == ["Birds"]

    submit(editor.client, twice, action="drafts", again="yes")
    assert ordered(site) == ["Birds", "Birds"]


def test_a_mended_spreadsheet_makes_only_what_is_new(editor, site):
    submit(editor.client, upload_rows(editor, ["Birds", BIRDS], ["Few", "robin"]), action="skip-faulty")

    made = submit(editor.client, upload_rows(editor, ["Birds", BIRDS], ["Few", BIRDS]), action="drafts")

    assert ordered(site) == ["Birds", "Few"] and "Left out 1 theme that you sent before" in made.text


def test_an_undated_board_sent_twice_is_published_once(editor, site):
    page = editor.upload({"a.json": file_of(theme="Once"), "copy.json": file_of(theme="Once")})

    submit(editor.client, page, action="publish")
    twice = submit(editor.client, page, action="publish")
    drafted = submit(editor.client, page, action="drafts")

    assert "Published already" in twice.text and "no second copy" in drafted.text
    assert sum("“Once”" in entry for entry in log_of(site)) == 1


def test_a_board_sent_again_leads_to_its_draft_even_once_that_is_reviewed(editor, site):
    path = editor.draft(KITCHEN_FILE)
    editor.post(f"{path}/confirm")

    page = editor.upload({"board.json": KITCHEN_FILE}, "drafts")

    assert page.url.path == f"/admin{path}" and "no second copy" in page.text
    assert sum(not draft.spare for draft in read(site, drafts.find)) == 1


def test_long_words_are_named_and_the_words_offered_do_complete_the_board(editor):
    page = submit(editor.client, upload_case(editor, "too-few-usable.csv"), complete="0-0")
    offered = re.search(r"Adding (.*) would complete a board", words_on(page))[1]
    assert "BUSINESS, CALENDAR, COMPLETE, CONSIDER" in words_on(page)

    listed = (CASES / "word-lists" / "too-few-usable.csv").read_text()
    completed = listed.replace("consider", ", ".join(re.findall("[A-Z]+", offered)))
    assert "Make 1 draft" in submit(editor.client, page, text=completed).raise_for_status().text


def test_the_desk_asks_once_for_the_order_of_a_files_dates(editor, site):
    page = editor.upload({"week.csv": (CASES / "editors-sheets" / "no-date-settles-it.csv").read_bytes()})
    assert words_on(page).count("does the day or the month come first?") == 1

    submit(editor.client, page, action="drafts", **{"order-0": "day"})

    assert [job.day.month for job in read(site, jobs.find)] == [4, 5, 6]
