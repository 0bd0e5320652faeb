"""Boards that were ordered get made, whatever happens to the database meanwhile."""

from datetime import timedelta
from itertools import cycle

import pytest

from crumble.engine.board import Difficulty
from crumble.errors import Unavailable
from crumble.formats.theme_spreadsheet import ThemeRow
from crumble.generator import Theme
from crumble.services.desk import board_orders, job_runner, spreadsheets
from crumble.storage.desk import jobs
from crumble.storage.desk.jobs import State
from tests.helpers.background import work_until
from tests.helpers.desk import BIRDS, EDITOR, drafts_titled, read
from tests.helpers.makers import acting_as, put_maker
from tests.helpers.playing import wait_for
from tests.helpers.servers import wait_until

TITLES = ["Birds", "More birds"]


@pytest.fixture
def order(site, monkeypatch):
    """Orders a spreadsheet of two themes, to be made one after the other."""
    monkeypatch.setattr(job_runner, "AT_ONCE", 1)
    monkeypatch.setattr(job_runner, "HEARTBEAT_SECONDS", 0.02)
    monkeypatch.setattr(board_orders, "new_seed", lambda: 1)
    words = tuple(BIRDS.upper().split())
    rows = [ThemeRow(title, theme=Theme(title, words), difficulty=Difficulty.FAIR) for title in TITLES]
    return lambda who=EDITOR: wait_for(spreadsheets.order_drafts(site, who, rows, again=True, form_id=""))


def all_are_over(site):
    return all(job.is_over for job in read(site, jobs.find))


def assert_each_has_one_draft(site):
    assert [(job.state, job.reasons) for job in read(site, jobs.find)] == [(State.DONE, [])] * 2
    assert [len(drafts_titled(site, title)) for title in TITLES] == [1, 1]


def test_a_spreadsheet_is_finished_though_every_other_write_meets_an_outage(order, site, monkeypatch):
    order()
    write, failures = site.database.write, cycle([True, False])

    async def write_or_fail(job):
        if next(failures):
            raise Unavailable
        return await write(job)

    monkeypatch.setattr(site.database, "write", write_or_fail)

    wait_until(lambda: all_are_over(site), "the boards")
    assert_each_has_one_draft(site)


def test_a_job_given_up_during_a_long_outage_is_taken_back_by_its_runner(order, site, clock):
    order()

    later = clock() + timedelta(minutes=1)
    wait_for(site.database.write(lambda db: jobs.fail_silent(db, later, job_runner.CUT_SHORT)))

    wait_until(lambda: all_are_over(site), "the boards")
    assert_each_has_one_draft(site)


@pytest.mark.only_on("postgresql")
def test_a_spreadsheet_is_finished_after_postgresql_restarts(order, site, postgres):
    order()

    postgres.stop()
    postgres.start()

    wait_until(lambda: all_are_over(site), "the boards")
    assert_each_has_one_draft(site)


@pytest.mark.parametrize("who", [EDITOR, acting_as()], ids=["an admin", "a maker"])
def test_jobs_left_waiting_by_a_server_that_died_are_started_unwatched(order, site, monkeypatch, who):
    put_maker(site)
    with monkeypatch.context() as patch:
        patch.setattr(job_runner, "AT_ONCE", 0)
        order(who)

    work_until(site, lambda: all_are_over(site))

    assert_each_has_one_draft(site)
