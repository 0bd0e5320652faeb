"""Making a draft again, mending a spreadsheet, and finding things."""

import itertools
import re
from dataclasses import replace

import pytest

from crumble.engine.answers import Answer
from crumble.formats.cells import to_csv
from crumble.services.desk import board_orders
from crumble.storage.desk import drafts, jobs, past_lists
from tests.helpers.class_boards import spanish
from tests.helpers.desk import BIRDS, KITCHEN, KITCHEN_FILE, SOON, Editor, board_on, file_of, read, words_on
from tests.helpers.forms import submit
from tests.helpers.makers import acting_as
from tests.helpers.playing import CASES, NOISES, put_board
from tests.helpers.servers import wait_until
from tests.helpers.shared_links import put_drafts, put_link

TOOLS = "hammer chisel pliers wrench drill clamp mallet spanner file level vice rasp plane ladder"


@pytest.fixture(autouse=True)
def one_known_board_at_a_time(monkeypatch):
    monkeypatch.setattr(board_orders, "new_seed", itertools.count().__next__)
    monkeypatch.setattr(board_orders, "CHOICES", 2)


def own_drafts(site):
    """Once every job is over, and the oldest first."""
    wait_until(lambda: all(job.is_over for job in read(site, jobs.find)), "the boards")
    return [draft for draft in read(site, drafts.find) if not draft.spare][::-1]


def choose(editor, site, making):
    own_drafts(site)
    editor.post(f"{making.url.path.removeprefix('/admin')}/choose/0").raise_for_status()
    return own_drafts(site)[-1]


def make_birds(editor, site):
    return choose(
        editor, site, editor.post("/make", theme="Birds", words=BIRDS, difficulty="gentle", day=str(SOON))
    )


def test_a_draft_is_made_again_from_its_whole_list_with_its_rulings(editor, site):
    old = make_birds(editor, site)
    word, struck = min(old.board.decoys), old.board.words[0]
    editor.send(f"/drafts/{old.id}/mark", word=word, fits=True)
    editor.post(f"/drafts/{old.id}/byline", byline="Class 4", note="")
    form = editor.get("/make", draft=old.id)
    assert ", ".join(BIRDS.upper().split()) in form.text

    changes = {
        "struck": struck,
        "words": f"{BIRDS} puffin",
        "required": ["PUFFIN", struck],
        "difficulty": "fair",
    }
    making = submit(editor.client, form, **changes)
    new = choose(editor, site, making)

    assert [draft.id for draft in own_drafts(site)] == [old.id]
    assert "PUFFIN" in new.board.words and struck not in {*new.board.words, *new.board.decoys}
    assert (new.board.difficulty, new.day, new.board.byline) == ("fair", SOON, "Class 4")
    assert new.rulings == {word: True} and word in read(site, jobs.find)[-1].request["theme"]["also_fits"]

    editor.post(f"/drafts/{old.id}/confirm")
    assert choose(editor, site, making).reviewed, "the same choice sent twice undoes no review"


def test_a_board_that_is_made_again_keeps_its_note_and_twists(editor, site):
    twists = [Answer(word, twist=f"{word}[!]") for word in NOISES.words]
    [old] = put_drafts(site, replace(NOISES, note="All are loud.").with_answers(twists))

    new = choose(editor, site, submit(editor.client, editor.get("/make", draft=old))).board

    assert new.rows != NOISES.rows
    assert (new.note, set(new.annotated)) == ("All are loud.", set(twists))


def test_a_draft_that_no_day_can_take_is_offered_only_a_link(editor, site):
    [cut] = put_drafts(site, spanish(), reviewed=False)

    assert editor.post(f"/drafts/{cut}/confirm").url.path == "/admin/links/new"
    listed = editor.get("/drafts").text
    assert "Ready to share" in listed and "Ready to publish" not in listed
    assert f'<option value="{cut}">' not in editor.get(f"/days/{SOON}").text


def test_a_list_outlives_its_draft_and_is_offered_only_to_its_owner(editor, maker, site):
    old = make_birds(editor, site)
    editor.post(f"/drafts/{old.id}/confirm")
    editor.post(f"/drafts/{old.id}/schedule", day=str(SOON))
    editor.change_day(SOON, "withdraw")
    [withdrawn] = own_drafts(site)
    listed = ", ".join(BIRDS.upper().split())

    assert "Start from one of your own lists" in editor.get("/make").text
    assert listed in editor.get("/make", own="Birds").text
    assert listed in editor.get("/make", draft=withdrawn.id).text
    assert "ROBIN" not in maker.get("/make", own="Birds").text
    assert [maker.get(path, draft=withdrawn.id).status_code for path in ("/make", "/sets/new")] == [404, 404]


def test_only_the_latest_lists_are_kept(editor, site, monkeypatch):
    monkeypatch.setattr(past_lists, "MOST_KEPT", 2)
    monkeypatch.setattr(jobs, "claim", lambda *_: None)

    for title in ("One", "Two", "Three", "two"):
        editor.post("/make", theme=title, words=BIRDS, difficulty="fair")

    assert re.search('name="own".*?>(.*?)</select>', editor.get("/make").text)[1] == (
        "<option>two</option><option>Three</option>"
    )


def test_an_uploaded_board_or_one_of_a_set_is_made_again_from_its_own_answers(editor, site):
    [in_a_set] = put_drafts(site, spanish())

    assert (
        ", ".join(KITCHEN.words) in editor.get("/make", draft=editor.draft(KITCHEN_FILE).split("/")[-1]).text
    )
    assert "el niño\tthe boy" in editor.get("/make", draft=in_a_set).text


def send(editor, *rows, **choices):
    page = editor.upload({"week.csv": to_csv([["theme", "words", "date"], *rows]).encode()})
    submit(editor.client, page, action="drafts", **choices)
    return words_on(page)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Birds", BIRDS, SOON], ["Birds", f"{BIRDS} puffin", SOON]),
        (["Birds", BIRDS, SOON], ["Birds", BIRDS, "2026-03-23"]),
        (["Birds", BIRDS, SOON], ["Tools", TOOLS, SOON]),
        (["Brids", BIRDS], ["Birds", BIRDS]),
    ],
    ids=["a word", "the date", "all but the date", "the title"],
)
def test_a_mended_row_replaces_its_draft(editor, site, before, after):
    send(editor, before)
    [old] = own_drafts(site)
    editor.send(f"/drafts/{old.id}/mark", word=min(old.board.decoys), fits=True)

    assert f"Replaces the draft “{before[0]}”" in send(editor, after)

    [new] = own_drafts(site)
    assert (new.id, new.board.theme, str(new.day)) == (old.id, after[0], str([*after, None][2]))
    assert bool(new.rulings) == (after[0] == "Birds")
    assert "Sent before" in send(editor, after) and "Sent before" not in send(editor, before)
    assert len(own_drafts(site)) == 1


def test_another_list_under_an_old_title_replaces_nothing_and_nor_does_a_row_on_request(editor, site):
    send(editor, ["Spellings", BIRDS])
    send(editor, ["Spellings", TOOLS])
    send(editor, ["Spellings", f"{TOOLS} spade"], again="yes")

    assert len(own_drafts(site)) == 3


def test_a_row_mended_before_its_draft_is_made_is_made_once(editor, site, monkeypatch):
    monkeypatch.setattr(jobs, "claim", lambda *_: None)

    send(editor, ["Birds", BIRDS, SOON])
    send(editor, ["Birds", f"{BIRDS} puffin", SOON])

    assert [job.state for job in read(site, jobs.find)] == ["cancelled", "waiting"]


def test_a_row_is_known_for_as_long_as_it_has_a_draft_and_not_once_that_is_deleted(editor, site, clock):
    send(editor, ["Birds", BIRDS])
    [draft] = own_drafts(site)
    clock.advance(days=6)
    editor = Editor(editor.client)
    clock.advance(days=6)
    assert "Sent before" in send(editor, ["Birds", BIRDS], ["Tools", TOOLS])
    assert "Sent before" in send(editor, ["Birds", BIRDS])

    editor.post(f"/drafts/{draft.id}/delete")

    assert "Sent before" not in send(editor, ["Birds", BIRDS])
    assert sorted(draft.board.theme for draft in own_drafts(site)) == ["Birds", "Tools"]


def test_a_workbook_from_libreoffice_is_mended_and_its_week_is_published(editor, site):
    for name in ("week.xlsx", "week-mended.xlsx"):
        page = editor.upload({name: (CASES / "libreoffice" / name).read_bytes()})
        submit(editor.client, page, action="drafts")
        week = own_drafts(site)
    assert words_on(page).count("Sent before") == 2 and len(week) == 3
    for draft in week:
        editor.post(f"/drafts/{draft.id}/confirm")

    question = editor.post("/drafts/publish", draft=[draft.id for draft in week])
    done = editor.agree(question)

    assert [board_on(site, SOON.replace(day=day)).board.theme for day in (20, 21, 22)] == [
        "Birds",
        "Fruit",
        "Tools",
    ]
    assert "Published 3 boards" in words_on(editor.client.get(done.url).raise_for_status())
    assert "nothing has changed" in words_on(editor.agree(question).raise_for_status())
    assert (
        words_on(editor.upload({name: (CASES / "libreoffice" / name).read_bytes()})).count("Sent before") == 3
    )


def test_another_day_asks_before_it_displaces_the_editors_own_board(editor, site):
    put_board(site, day=SOON)
    path = editor.draft(file_of(theme="Din"))

    question = editor.post(f"{path}/schedule", day="other", other_day=str(SOON))
    assert f"in place of “{NOISES.theme}”" in words_on(question)
    assert board_on(site, SOON).board.theme == NOISES.theme
    editor.agree(question)

    assert board_on(site, SOON).board.theme == "Din"


def test_a_listed_day_has_said_so_already(editor, site):
    put_board(site, day=SOON)

    submit(editor.client, editor.get(f"{editor.draft(file_of(SOON, theme='Din'))}/schedule"))

    assert board_on(site, SOON).board.theme == "Din"


def test_the_desk_is_searched_by_title_or_answer(editor, maker, site):
    [draft_id] = put_drafts(site, replace(NOISES, theme="Écoutez bien"))
    link = put_link(site, spanish(), title="Week <12>", who=acting_as())

    def found(person, text):
        return re.findall(r'href="/admin/((?:drafts|links|days)/[\d-]+)"', person.get("/search", q=text).text)

    assert found(editor, "ecoutez") == found(editor, " BIEN") == [f"drafts/{draft_id}"]
    assert {f"drafts/{draft_id}", "days/2026-03-14"} <= set(found(editor, "rumble"))
    assert found(editor, "week 12") == found(maker, "nino") == found(maker, "el niño") == [f"links/{link.id}"]
    assert found(maker, "rumble") == found(editor, "umble") == found(editor, "%") == []
    assert "Week &lt;12&gt;" in maker.get("/search", q="week").text
