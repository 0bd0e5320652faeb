"""A job for a worker process that never finishes."""

import os
from functools import partial

from tests.helpers.servers import wait_until


def stuck_in(folder):
    """It leaves a file in the folder, named for its process."""
    code = f"import os, time; open(os.path.join({str(folder)!r}, str(os.getpid())), 'w'); time.sleep(600)"
    return partial(exec, code, {})


def started_in(folder, count):
    """The ids of the processes, once so many have started."""
    wait_until(lambda: len(list(folder.iterdir())) >= count, "the work to start")
    return [int(path.name) for path in folder.iterdir()]


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
