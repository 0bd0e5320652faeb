"""The process in which the computer thinks, for its own seats and for “Show me a move”.

Python runs one thread at a time, so thinking in the server would hold up everybody's moves, in Crumble too.
The process starts when it is first needed, and ends when the server's end of its input closes.
multiprocessing would not do, because it runs the host program's main module again in each process.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import TypeVar

from crumble import lexicon
from crumble.loose_ends.rules.explainer import Explainer

T = TypeVar("T")

NICENESS = 10  # behind the server, but ahead of the desk's searches, since a player is waiting


class ComputerProcess:
    """The server's end of the process, for one thread at a time."""

    def __init__(self) -> None:
        self.process: Popen[bytes] | None = None

    def run(self, job: Callable[[Explainer], T]) -> T:
        """What the job returns. It must be one that can be pickled, such as a `partial` of a function."""
        if self.process:
            with suppress(EOFError, OSError):  # it has been killed since its last job
                return _ask(self.process, job)
            self.process.wait()
        self.process = Popen([sys.executable, "-P", "-m", __name__], stdin=PIPE, stdout=PIPE)
        return _ask(self.process, job)


def _ask(process: Popen[bytes], job: Callable[[Explainer], T]) -> T:
    assert process.stdin and process.stdout
    process.stdin.write(pickle.dumps(job))
    process.stdin.flush()
    answer: T = pickle.load(process.stdout)
    return answer


def _run_jobs() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # after Ctrl+C the server still finishes its requests
    explainer = Explainer(lexicon.crossword_words(), lexicon.common_crossword_words())
    while True:
        job = pickle.load(sys.stdin.buffer)
        sys.stdout.buffer.write(pickle.dumps(job(explainer)))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):  # the server has gone
        _run_jobs()
