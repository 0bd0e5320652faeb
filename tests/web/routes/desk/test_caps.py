"""Each page size and limit of the desk is crossed."""

import re
from datetime import timedelta

import pytest

from crumble.days.numbering import LAST_DAY
from crumble.engine.board import Difficulty
from crumble.errors import Refusal, TooManyTries
from crumble.formats.json_file import MAX_FILE_BYTES
from crumble.formats.theme_spreadsheet import ThemeRow
from crumble.formats.uploads import MAX_UPLOAD_BYTES
from crumble.generator import Theme
from crumble.owners import ADMINS
from crumble.services.desk import admins, appeals, board_orders, job_runner, passwords, sign_ins, spreadsheets
from crumble.storage import tallies
from crumble.storage.desk import audit_log, jobs
from crumble.storage.tallies import Kind, Tally
from crumble.web.routes.desk.admin_request import MAX_ID
from crumble.web.routes.desk.home import FIGURES_DAYS, LOG_PAGE
from tests.helpers.desk import BIRDS, EDITOR, PASSWORD, board_on, file_of, put_admin, read
from tests.helpers.histories import day, play, put_themes
from tests.helpers.playing import wait_for


def test_the_pages_of_the_audit_log_hold_every_entry_once(editor, site, clock):
    entries = [f"Entry {number}." for number in range(2 * LOG_PAGE + 1)]
    wait_for(site.database.write(lambda db: [audit_log.add(db, clock(), "Editor", each) for each in entries]))

    pages = [editor.get("/log").text]
    while earlier := re.search(r"/log\?before=(\d+)", pages[-1]):
        pages.append(editor.get("/log", before=earlier[1]).text)

    assert len(pages) == 3
    assert re.findall(r"Entry \d+\.", "".join(pages)) == entries[::-1]


def test_the_figures_page_stops_where_the_spreadsheet_goes_on(editor, site, client):
    put_themes(site, {1 - FIGURES_DAYS: "Just inside", -FIGURES_DAYS: "Just outside"})
    for offset in (1 - FIGURES_DAYS, -FIGURES_DAYS):
        play(client, offset)

    page, spreadsheet = editor.get("/figures").text, editor.get("/figures.csv").text

    assert "Just inside" in page and "Just outside" not in page
    assert "Just inside" in spreadsheet and "Just outside" in spreadsheet


def test_only_the_most_traced_decoys_are_listed(site):
    totals = {}
    for number in range(1, appeals.MOST_TRACED + 2):
        published = board_on(site, day(-number))
        totals[Tally(published.id, Kind.PLAYERS)] = 100
        totals[Tally(published.id, Kind.DECOY, min(published.board.decoys))] = number
    wait_for(site.database.write(lambda db: tallies.add(db, totals)))

    listed = wait_for(appeals.disputes(site, ADMINS)).most_traced

    assert [each.charged for each in listed] == list(range(appeals.MOST_TRACED + 1, 1, -1))


def test_drafts_past_the_few_on_the_front_page_are_on_their_own_page(editor):
    titles = [f"Noises {letter}" for letter in "ABCD"]
    for title in titles:
        editor.draft(file_of(theme=title))

    assert sum(title in editor.get("").text for title in titles) == 3
    assert all(title in editor.get("/drafts").text for title in titles)


def test_an_id_or_a_month_past_the_last_is_refused(editor):
    assert editor.get("/log", before=MAX_ID).status_code == 200
    assert editor.get(f"/drafts/{MAX_ID}").status_code == 404
    assert editor.get(f"/days/{LAST_DAY}").status_code == 200

    for path in (f"/log?before={MAX_ID + 1}", f"/drafts/{2**64}", f"/days/{LAST_DAY + timedelta(days=1)}"):
        assert editor.client.get(f"/admin{path}").status_code in (404, 422)


def test_a_form_past_its_size_gets_a_page_that_names_the_limit(editor):
    page = editor.post("/make", theme="Birds", words="x" * MAX_FILE_BYTES)

    assert page.status_code == 413 and "Back to the desk" in page.text
    assert f"The limit here is {MAX_FILE_BYTES // 1000} kB" in page.text


@pytest.mark.parametrize("states_its_length", [True, False])
def test_so_does_an_upload(editor, states_its_length):
    body = b'--edge\r\nContent-Disposition: form-data; name="files"; filename="photo.jpg"\r\n\r\n'
    body += bytes(4 * MAX_UPLOAD_BYTES)

    page = editor.client.post(
        "/admin/upload",
        content=body if states_its_length else iter([body]),
        headers={"content-type": "multipart/form-data; boundary=edge"},
    )

    assert page.status_code == 413 and "Back to the desk" in page.text
    assert f"The limit here is {MAX_UPLOAD_BYTES // 1_000_000} MB" in page.text


@pytest.mark.parametrize(
    ("name_length", "password_length"),
    [(admins.MAX_NAME_LENGTH + 1, 20), (5, passwords.LENGTHS[0] - 1), (5, passwords.LENGTHS[-1] + 1)],
)
def test_a_name_or_password_one_past_its_length_is_refused(name_length, password_length, site):
    with pytest.raises(Refusal, match=r"\d+ to \d+"):
        wait_for(
            admins.add_admin(site, EDITOR, "n" * name_length, "p" * password_length, role=admins.Role.ADMIN)
        )


def test_the_longest_name_and_password_sign_in(site):
    name, password = "n" * admins.MAX_NAME_LENGTH, "p" * passwords.LENGTHS[-1]
    wait_for(admins.add_admin(site, EDITOR, name, password, role=admins.Role.ADMIN))

    assert wait_for(sign_ins.sign_in(site, name, password, "home"))


@pytest.mark.parametrize(
    ("limit", "guess"),
    [
        (sign_ins.TRIES_FOR_A_NETWORK, lambda number: (f"Name {number}", "home")),
        (sign_ins.TRIES_FOR_A_NAME, lambda number: ("Editor", f"network {number}")),
    ],
    ids=["many names from one network", "one name from many networks"],
)
def test_guesses_that_are_spread_out_are_limited_too(limit, guess, site, monkeypatch):
    async def never(*_):
        return False

    put_admin(site)
    monkeypatch.setattr(passwords, "matches", never)  # hashing each guess would take seconds

    for name, network in map(guess, range(limit)):
        with pytest.raises(Refusal, match="do not match"):
            wait_for(sign_ins.sign_in(site, name, "wrong", network))
    with pytest.raises(TooManyTries):
        wait_for(sign_ins.sign_in(site, "Editor", PASSWORD, "home"))


@pytest.fixture
def order(site, monkeypatch):
    """Orders so many themes, which are never started."""
    monkeypatch.setattr(job_runner, "AT_ONCE", 0)
    row = ThemeRow("Birds", theme=Theme("Birds", tuple(BIRDS.upper().split())), difficulty=Difficulty.FAIR)
    return lambda count: wait_for(
        spreadsheets.order_drafts(site, EDITOR, [row] * count, again=True, form_id="")
    )


def test_only_so_many_themes_may_wait(order, site):
    order(board_orders.MAX_WAITING)

    with pytest.raises(Refusal, match="themes can wait"):
        order(1)


def test_finished_jobs_are_forgotten_in_time(order, site, clock):
    finished, waiting = order(1), order(1)
    wait_for(board_orders.cancel(site, EDITOR, finished))
    clock.now += jobs.KEPT_FOR
    order(1)
    assert read(site, lambda db: jobs.of_batch(db, finished, ADMINS))

    clock.advance(seconds=1)
    order(1)

    assert not read(site, lambda db: jobs.of_batch(db, finished, ADMINS))
    assert read(site, lambda db: jobs.of_batch(db, waiting, ADMINS))
