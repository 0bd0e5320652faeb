import itertools
import os
import re
from functools import partial

import pytest
from fastapi.testclient import TestClient

from crumble.engine.board import Difficulty
from crumble.generator import Theme
from crumble.making.orders import Order
from crumble.making.shipped_themes import plain_themes, shipped_themes
from crumble.owners import Owner
from crumble.services.desk import board_orders, job_runner, maker_limits
from crumble.storage.desk import jobs
from crumble.storage.desk.jobs import State
from crumble.web.app import create_app
from tests.helpers.desk import BIRDS, EDITOR, SOON, Editor, drafts_titled, read, words_on
from tests.helpers.makers import put_maker
from tests.helpers.playing import TODAY, wait_for
from tests.helpers.servers import wait_until
from tests.helpers.stuck_work import is_alive, started_in, stuck_in


@pytest.fixture(autouse=True)
def known_seeds(monkeypatch):
    monkeypatch.setattr(board_orders, "new_seed", itertools.count().__next__)


def order(editor, **changes):
    form = {"theme": "Birds", "words": BIRDS, "difficulty": "fair", "day": str(SOON)} | changes
    return editor.post("/make", **form)


def path_of(page):
    return page.url.path.removeprefix("/admin")


def states(site):
    return [job.state for job in read(site, jobs.find)]


def finished_jobs(site):
    wait_until(lambda: all(job.is_over for job in read(site, jobs.find)), "the boards")
    return read(site, jobs.find)


@pytest.fixture
def stuck_searches(site, monkeypatch, tmp_path):
    """Searches that never finish. Gives the ids of their processes, once so many have started."""
    folder = tmp_path / "searches"
    folder.mkdir()
    monkeypatch.setattr(job_runner, "searches_for", lambda _: [stuck_in(folder)])
    monkeypatch.setattr(job_runner, "HEARTBEAT_SECONDS", 0.05)
    started = partial(started_in, folder)
    yield started
    for job in read(site, jobs.find):
        wait_for(site.database.write(lambda db, job=job: jobs.cancel(db, [job])))
    wait_until(lambda: not any(map(is_alive, started(0))), "the searches to end")


def test_a_theme_gives_several_boards_and_the_chosen_one_is_a_draft_to_review(editor, site):
    batch = path_of(order(editor, words=f"{BIRDS} owl", required=["WREN", "PELICAN"]))

    [job] = finished_jobs(site)
    assert len(set(job.boards)) == 4
    assert all({"WREN", "PELICAN"} < set(board.words) and board.difficulty == "fair" for board in job.boards)
    assert "four to seven letters: OWL" in words_on(editor.get(batch))

    for _ in range(2):
        editor.post(f"{batch}/choose/2")
    [draft] = drafts_titled(site, "Birds")
    assert (draft.board, draft.day, draft.reviewed) == (job.boards[2], SOON, False)


def test_a_spreadsheet_makes_a_draft_for_each_row(editor, site):
    sheet = f"theme,words,date\nBirds,{BIRDS},2026-03-22\nWings,{BIRDS},\nBeaks,{BIRDS},"

    batch = path_of(editor.upload({"themes.csv": sheet.encode()}, "drafts"))
    finished_jobs(site)

    made = [drafts_titled(site, title)[0] for title in ("Birds", "Wings", "Beaks")]
    assert [draft.board.difficulty for draft in made] == ["tricky", "fair", "tricky"]
    assert str(made[0].day) == "2026-03-22" and not any(draft.reviewed for draft in made)
    assert "Made 3 drafts from 3 themes" in editor.get(batch).text


def test_the_form_suggests_the_due_difficulty_and_can_start_from_a_shipped_theme(editor):
    theme = next(iter(plain_themes().values()))

    page = editor.get("/make", shipped=theme.title)

    assert ", ".join(theme.words) in page.text
    assert 'value="2026-03-15"' in page.text and 'value="fair" checked' in page.text


def test_a_shipped_twist_is_not_offered_and_lends_no_words_to_its_title(editor):
    twist = next(theme for theme in shipped_themes() if theme.twist and "'" not in theme.title)

    page = editor.get("/make", shipped=twist.title)

    assert "shipped themes" in page.text
    assert f"<option>{twist.title}<" not in page.text and ", ".join(twist.words) not in page.text


def test_too_few_words_are_refused_at_once_with_advice_and_what_was_typed(editor, site):
    page = order(editor, words="robin, wren, heron", required=["WREN"])

    assert page.status_code == 422 and "more words" in page.text
    assert "robin, wren, heron" in page.text and 'value="WREN" checked' in page.text
    assert states(site) == []


def test_a_refusal_by_the_search_reaches_the_page(editor, site):
    hopeless = Theme("Birds", ("ROBIN", "WREN", "HERON"))
    batch = "/making/" + wait_for(
        board_orders.order_choices(
            site, EDITOR, Order(hopeless, Difficulty.FAIR), None, form_id="", draft_id=None
        )
    )

    assert finished_jobs(site)[0].state is State.FAILED
    assert "more words" in editor.get(batch).text


def test_only_two_jobs_run_at_once_and_any_server_can_cancel_one(
    editor, site, settings, clock, stuck_searches
):
    first, *_ = [path_of(order(editor)) for _ in range(3)]
    pids = stuck_searches(2)
    assert states(site) == [State.RUNNING, State.RUNNING, State.WAITING]

    with TestClient(create_app(settings, clock)) as other_server:
        elsewhere = Editor(other_server)
        elsewhere.client.follow_redirects = False
        elsewhere.post(f"{first}/cancel")

    stuck_searches(3)
    wait_until(lambda: not all(map(is_alive, pids)), "the search to end")
    assert states(site) == [State.CANCELLED, State.RUNNING, State.RUNNING]
    assert sum(map(is_alive, pids)) == 1
    assert "Stopped" in editor.get(first).text


def test_a_search_that_dies_is_reported(editor, site, stuck_searches):
    batch = path_of(order(editor))

    os.kill(stuck_searches(1)[0], 15)

    assert finished_jobs(site)[0].state is State.FAILED
    assert "cut short" in editor.get(batch).text


def test_a_job_whose_server_died_is_reported_and_can_be_tried_again(editor, clock, monkeypatch):
    async def die(site, job):
        pass

    monkeypatch.setattr(job_runner, "_work_from", die)
    batch = path_of(order(editor))
    assert "Baking" in editor.get(batch).text

    clock.advance(minutes=1)

    assert "cut short" in words_on(editor.get(batch))
    assert "ROBIN, WREN" in editor.get("/make", again=batch[-16:]).text


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Needs process priorities")
def test_a_search_has_the_lowest_priority(editor, stuck_searches):
    order(editor)

    assert os.getpriority(os.PRIO_PROCESS, stuck_searches(1)[0]) == 19


def test_a_title_and_three_words_bring_suggestions_and_words_that_would_complete_a_board(editor, site):
    advice = editor.send("/make/suggestions", theme="Birds", words="robin, #NAME?, wren, heron").json()

    assert "SPARROW" in advice["suggestions"] and "#NAME?" in advice["notes"][0]
    assert advice["completing"] and all(word in advice["offer"] for word in advice["completing"])
    assert states(site) == []


def test_the_editor_is_told_when_a_theme_cannot_be_judged(editor, site):
    words = "pocket violin drizzle senate walnut cowl jealous mutton envy plank"

    batch = path_of(order(editor, theme="My favourites", words=words))
    finished_jobs(site)

    assert "could not judge" in editor.get(batch).text
    assert "could not judge" in editor.post(f"{batch}/choose/0").text


def test_a_refusal_names_a_spreadsheets_error_that_was_left_out(editor):
    assert "#NAME? is an error from a spreadsheet" in words_on(order(editor, words="robin, #NAME?"))


def test_the_form_sent_twice_makes_one_job_and_a_fresh_form_another(editor, site, stuck_searches):
    form, fresh = (re.search(r'name="page_id" value="(\w+)"', editor.get("/make").text)[1] for _ in range(2))

    first, again = (path_of(order(editor, page_id=form)) for _ in range(2))
    assert first == again and len(states(site)) == 1

    others = [order(editor, page_id=fresh), order(editor, page_id=form, theme="Edited after going back")]
    assert len({first, *map(path_of, others)}) == len(states(site)) == 3


def spreadsheet(rows):
    return {
        "themes.csv": "\n".join(["theme,words", *(f"Birds {row},{BIRDS}" for row in range(rows))]).encode()
    }


def running_for(site):
    return [job.owner.maker_key for job in read(site, jobs.find) if job.state is State.RUNNING]


def test_a_makers_spreadsheet_leaves_room_for_another_to_start_at_once(
    site, maker, other_maker, stuck_searches
):
    maker.upload(spreadsheet(5), "drafts")
    assert running_for(site) == ["maker"]

    order(other_maker)

    assert running_for(site) == ["maker", "other"]


def test_owners_take_turns_however_many_jobs_each_has_waiting(site, clock, maker, other_maker):
    put_maker(site, "Late")

    def turns(db):
        for owner, count in [(None, 100), ("maker", 100), ("other", 100), ("late", 2)]:
            for _ in range(count):
                jobs.add(db, "batch", [jobs.NewJob({}, None, 1, None)], clock(), Owner(owner))
        running, started = [], []
        while len(started) < 11:
            clock.advance(seconds=1)
            if job := jobs.claim(db, job_runner.AT_ONCE, clock()):
                running.append(job)
                started.append(job.owner.maker_key)
            else:
                jobs.report(db, running.pop(0).id, clock(), state=State.DONE.value)
        return started

    everyone = [None, "maker", "other", "late"]
    assert wait_for(site.database.write(turns)) == everyone * 2 + everyone[:3]


def test_a_makers_spreadsheet_makes_drafts_of_their_own_with_no_day(site, maker, editor):
    sheet = {"themes.csv": f"theme,words,date\nMy birds,{BIRDS},{TODAY}".encode()}
    assert "The date was left out" in maker.upload(sheet).text

    maker.upload(sheet, "drafts")
    finished_jobs(site)

    [draft] = drafts_titled(site, "My birds")
    assert (draft.owner.maker_key, draft.day) == ("maker", None) and "My birds" not in editor.get(
        "/drafts"
    ).text


def test_a_removed_makers_jobs_end_with_them(site, maker, editor, stuck_searches):
    maker.upload(spreadsheet(2), "drafts")
    [search] = stuck_searches(1)

    editor.post("/people/remove", admin="Maker")

    wait_until(lambda: not is_alive(search), "the search to end")
    assert states(site) == []


@pytest.mark.parametrize(
    ("limit", "reason"), [("MAX_DRAFTS", "at most 2 drafts"), ("MAX_THEMES_A_WEEK", "2 themes in a week")]
)
def test_a_maker_past_a_limit_is_refused_and_an_admin_is_not(
    site, maker, editor, monkeypatch, stuck_searches, limit, reason
):
    monkeypatch.setattr(maker_limits, limit, 2)

    assert reason in maker.upload(spreadsheet(3), "drafts").text and states(site) == []
    assert maker.upload(spreadsheet(2), "drafts").is_success
    assert editor.upload(spreadsheet(3), "drafts").is_success
