"""Setting up a process that serves the site."""

import gc
import multiprocessing
import signal
import sys
from threading import Thread


def reduce_garbage_collection() -> None:
    """Python's collector would walk every loaded module again and again, stalling all requests each time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def switch_threads_often() -> None:
    """Python lets another thread run at each call to SQLite. By default it may then keep on for 5 ms."""
    sys.setswitchinterval(0.0005)


def stop_with_parent() -> None:
    """A parent killed outright cannot stop its workers, and they would keep the port."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    Thread(target=watch, name="parent-watcher", daemon=True).start()
