"""The inside of a worker process: it does the jobs that `services/workers.py` sends it, one after another.

Jobs come pickled on standard input, and what each returns or raises goes back on standard output.
multiprocessing would not do, because it runs the host program's main module again in each process.
"""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from crumble.errors import Refusal

MEMORY_BYTES = 512_000_000
"""Only Linux holds a process to this."""
MAX_RESULT_BYTES = 30_000_000
"""The server has to hold a result too."""
LOWEST_PRIORITY = 19


def _hold_back(niceness: int) -> None:
    if sys.platform != "win32":  # there, whoever starts a process sets its priority
        os.nice(niceness)
    if sys.platform == "linux":
        import resource

        most = min({MEMORY_BYTES, *resource.getrlimit(resource.RLIMIT_DATA)} - {resource.RLIM_INFINITY})
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        if niceness == LOWEST_PRIORITY:
            # Unlike a merely nice process, an idle one gives up its core the moment that the server wakes.
            with suppress(OSError):  # some sandboxes forbid it
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _listen(jobs: SimpleQueue[bytes]) -> None:
    """Queue each job that arrives.

    The end of the input means that the server has gone, so the process ends, even in mid-job.
    """
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _outcome(job: bytes) -> bytes:
    try:
        if len(result := pickle.dumps(pickle.loads(job)())) <= MAX_RESULT_BYTES:
            return result
    except Refusal as refusal:
        return pickle.dumps(Refusal(*refusal.reasons))
    except MemoryError:
        pass  # the reply must wait until the traceback has let go of the memory
    except Exception:
        return pickle.dumps(RuntimeError(f"A worker process's job failed.\n{traceback.format_exc()}"))
    return pickle.dumps(MemoryError())


def main() -> None:
    _hold_back(niceness=int(sys.argv[1]))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches this too, but the server decides
    replies, sys.stdout = sys.stdout.buffer, sys.stderr  # so that a stray print cannot garble a reply
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[jobs], daemon=True).start()
    try:
        while True:
            replies.write(_outcome(jobs.get()))
            replies.flush()
    finally:
        os._exit(1)  # Python cannot shut down in its usual way while a thread is reading standard input


if __name__ == "__main__":
    main()
