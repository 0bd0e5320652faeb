"""How much of a teacher's list reaches a board, and how soon. A model wrote the lists in class_lists.txt.

python -m benchmarks.sets
"""

import re
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from crumble import lexicon
from crumble.engine.answers import ANSWER_LENGTHS
from crumble.engine.board import Board
from crumble.formats.reader import read_sheet
from crumble.formats.sheets import Corrections
from crumble.making.board_search import find_set
from crumble.making.set_plans import plan_sheet

SEEDS = range(3)
TIMED_LENGTH = 20


class ClassList(NamedTuple):
    pasted: str
    entries: list[str]
    """What its writer meant to be answers, less those that are too long or too short for any board."""


def class_lists() -> dict[str, ClassList]:
    """In the file, a list's entries are marked with braces."""
    text = Path(__file__).with_name("class_lists.txt").read_text(encoding="utf-8")
    return {
        name: ClassList(
            re.sub("[{}]", "", marked),
            [each for each in re.findall("{(.*?)}", marked) if sum(map(str.isalpha, each)) in ANSWER_LENGTHS],
        )
        for name, marked in (part.split("\n", 1) for part in text.split("=== ")[1:])
    }


def boards_from(pasted: str, seed: int, *, decoys: bool) -> list[Board]:
    """With no correction to how the list was read."""
    return find_set(plan_sheet(read_sheet(pasted, "", Corrections())).order(decoys=decoys, seeds=(seed,)))


def main() -> None:
    lexicon.vocabulary()
    lists = class_lists().values()
    meant = placed = added = 0
    for pasted, entries in lists:
        found = {word for board in boards_from(pasted, 0, decoys=False) for word in board.written_words}
        meant += len(entries)
        placed += len(found.intersection(entries))
        added += len(found.difference(entries))
    print(f"{len(lists)} lists: {placed} of {meant} entries placed, and {added} added.")

    timed = [each.pasted for each in lists if len(each.entries) == TIMED_LENGTH]
    print(f"{len(timed)} lists of {TIMED_LENGTH}, {len(SEEDS)} seeds each, in seconds of the processor:")
    for decoys in (False, True):
        boards_from(timed[0], 0, decoys=decoys)  # a worker loads its word lists once
        times = []
        for pasted in timed:
            for seed in SEEDS:
                start = process_time()
                boards_from(pasted, seed, decoys=decoys)
                times.append(process_time() - start)
        print(f"{'With' if decoys else 'No'} decoys: median {median(times):.2f}, worst {max(times):.2f}")


if __name__ == "__main__":
    main()
