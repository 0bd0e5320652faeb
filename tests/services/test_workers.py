import os
import pickle
import signal
import subprocess
import sys
from functools import partial

import pytest

from crumble import worker_process
from crumble.errors import Refusal
from crumble.formats.titles import read_title
from crumble.services import workers
from crumble.services.workers import Workers
from tests.helpers.playing import wait_for
from tests.helpers.servers import wait_until
from tests.helpers.stuck_work import is_alive, started_in, stuck_in


@pytest.fixture(scope="module")
def pool():
    return Workers(10, seconds=60)


def test_one_process_does_job_after_job_whatever_they_raise(pool):
    pid = wait_for(pool.run(os.getpid))

    with pytest.raises(Refusal, match="needs a title"):
        wait_for(pool.run(partial(read_title, "")))
    with pytest.raises(RuntimeError, match="ValueError"):
        wait_for(pool.run(partial(int, "x")))
    wait_for(pool.run(partial(print, "A stray line")))

    assert wait_for(pool.run(os.getpid)) == pid != os.getpid()


def test_a_job_past_its_deadline_is_refused_and_its_process_ended(pool, monkeypatch, tmp_path):
    pid = wait_for(pool.run(os.getpid))
    monkeypatch.setattr(pool, "seconds", 0.05)

    with pytest.raises(Refusal, match=r"more than 0\.05 seconds"):
        wait_for(pool.run(stuck_in(tmp_path)))

    wait_until(lambda: not is_alive(pid), "the process to end")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has the cap")
def test_a_job_past_the_cap_on_memory_is_refused(pool):
    with pytest.raises(Refusal, match="too much memory"):
        wait_for(pool.run(partial(exec, f"bytes({worker_process.MEMORY_BYTES})", {})))


def test_a_result_too_large_for_the_server_is_refused(pool):
    with pytest.raises(Refusal, match="too much memory"):
        wait_for(pool.run(partial(bytes, worker_process.MAX_RESULT_BYTES)))


@pytest.mark.skipif(sys.platform == "win32", reason="Needs SIGKILL")
def test_a_process_that_died_while_idle_is_replaced(pool):
    pid = wait_for(pool.run(os.getpid))
    os.kill(pid, signal.SIGKILL)
    wait_until(lambda: all(each.process.poll() for each in pool._idle), "the process to die")

    assert wait_for(pool.run(os.getpid)) != pid


def test_an_idle_process_is_let_go_in_time(pool, monkeypatch):
    monkeypatch.setattr(workers, "KEPT_IDLE_SECONDS", 0)

    pid = wait_for(pool.run(os.getpid))

    wait_until(lambda: not is_alive(pid), "the process to end")


def test_a_process_ends_in_mid_job_when_its_server_has_gone(tmp_path):
    command = [sys.executable, "-m", worker_process.__name__, "0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        pickle.dump(pickle.dumps(stuck_in(tmp_path)), process.stdin)
        process.stdin.flush()
        started_in(tmp_path, 1)

        process.stdin.close()

        assert process.wait(60) == 0
