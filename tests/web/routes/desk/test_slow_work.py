"""Work whose cost its sender controls is kept away from the serving process."""

import asyncio
import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import httpx
import pytest

from crumble.formats.sheets import Corrections
from crumble.making import typed_lists
from crumble.services.desk import slow_work
from crumble.services.desk.slow_work import Asker, asker, in_worker
from crumble.web.routes.desk import board_orders
from tests.helpers.costly_files import COSTLY_FILES, sheet
from tests.helpers.desk import BIRDS, KITCHEN_FILE, Editor, put_admin, words_on
from tests.helpers.forms import submit
from tests.helpers.playing import wait_for
from tests.helpers.servers import serve_as_process, wait_until
from tests.helpers.stuck_work import is_alive, started_in, stuck_in


@pytest.mark.only_on("sqlite")
def test_each_costly_file_is_read_or_refused_with_its_cause(editor):
    for name, (make, said) in COSTLY_FILES.items():
        assert said in words_on(editor.upload({name: make()})), name


def test_words_are_offered_only_for_the_list_that_was_asked_about(editor):
    short = sheet("Birds,robin wren heron crow", "Tools,hammer chisel drill")
    page = editor.upload({"a.csv": short, "b.csv": short})
    assert "would complete" not in page.text and page.text.count(">Suggest words<") == 4

    asked = submit(editor.client, page, complete="1-0").text

    assert asked.count("would complete") == 1 and asked.count(">Suggest words<") == 3
    assert asked.index('id="theme-1-0"') < asked.index("would complete") < asked.index('id="theme-1-1"')


@pytest.mark.only_on("sqlite")
def test_the_serving_process_reads_no_file_and_judges_no_theme(editor, monkeypatch):
    def forbidden(*_):
        raise AssertionError("This belongs in a worker process")

    for name in (
        "crumble.formats.json_file.check_lengths",
        "crumble.lexicon.data_files.rows",
        "crumble.engine.solver.Solver._search",
        "PIL.Image.new",
    ):
        monkeypatch.setattr(name, forbidden)
    draft = editor.draft(KITCHEN_FILE)

    assert editor.get(f"{draft}/play").is_success
    assert editor.upload({"themes.csv": sheet(f"Birds,{BIRDS}")}).is_success
    assert editor.send("/make/suggestions", words="robin wren heron").is_success
    assert editor.post("/sets/new", words="robin wren heron").is_success
    assert editor.post("/site", name="Gazette").is_success
    with pytest.raises(AssertionError):
        typed_lists.advice_on(typed_lists.Typed("", "robin wren heron", Corrections()))


def test_one_persons_work_waits_for_their_earlier_work_and_anothers_does_not(tmp_path):
    async def ask(name, job):
        asker.set(Asker(name, partial(asyncio.sleep, 0, False)))
        return await in_worker(job)

    async def scene():
        stuck = asyncio.create_task(ask("Ann", stuck_in(tmp_path)))
        await asyncio.to_thread(started_in, tmp_path, 1)
        second = asyncio.create_task(ask("Ann", os.getpid))
        for _ in range(3):
            assert await ask("Ben", os.getpid) != os.getpid()
        assert not second.done()
        stuck.cancel()
        assert await second

    wait_for(scene())


@pytest.mark.only_on("sqlite")
def test_work_stops_when_its_request_is_abandoned(editor, address, monkeypatch, tmp_path_factory):
    monkeypatch.setattr(slow_work.workers, "seconds", 3600)
    folder = tmp_path_factory.mktemp("started")
    monkeypatch.setattr(board_orders, "in_worker", lambda *_: in_worker(stuck_in(folder)))
    url = f"{address}/admin/make/suggestions?csrf={editor.csrf}"
    sent = httpx.Request("POST", url, json={"words": BIRDS}, cookies=dict(editor.client.cookies))
    head = "".join(f"{name}: {value}\r\n" for name, value in sent.headers.items())

    with socket.create_connection((sent.url.host, sent.url.port)) as connection:
        connection.sendall(b"POST %s HTTP/1.1\r\n%s\r\n%s" % (sent.url.raw_path, head.encode(), sent.content))
        [pid] = started_in(folder, 1)

    wait_until(lambda: not is_alive(pid), "the work to stop")


@pytest.mark.only_on("sqlite")
@pytest.mark.skipif(sys.platform != "linux", reason="Finds the worker in /proc")
def test_a_server_told_to_stop_cuts_its_slow_work_short_and_says_so(site, database_url):
    put_admin(site)
    with (
        serve_as_process(database_url, quiet=True) as (address, server),
        httpx.Client(base_url=address, follow_redirects=True, timeout=60) as client,
        ThreadPoolExecutor(1) as thread,
    ):
        reply = thread.submit(Editor(client).upload, {f"{n}.json": KITCHEN_FILE for n in range(100)})
        children = Path(f"/proc/{server.pid}/task/{server.pid}/children")
        wait_until(children.read_text, "the work to start")

        server.send_signal(signal.SIGTERM)

        assert "cut short" in reply.result().text and server.wait(60) == 0
