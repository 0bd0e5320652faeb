"""How well sets are made from lists like a teacher's. A model wrote those in class_lists.txt.

python -m benchmarks.sets [TITLE...]
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement, count
from pathlib import Path
from time import process_time

from crumble import lexicon
from crumble.engine import audit
from crumble.engine.board import WORD_LENGTHS, Board, Difficulty
from crumble.errors import Refusal
from crumble.formats.class_lists import read_class_list
from crumble.generator import Theme
from crumble.generator.pool import SHAPES, clashes_among
from crumble.making.orders import Order
from crumble.making.set_plans import Plan, plan_set
from crumble.making.set_search import find_set

SEEDS = range(3)


def class_lists() -> dict[str, str]:
    lines = Path(__file__).with_name("class_lists.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(": ") for line in lines)


def least_possible(words: Sequence[str]) -> int:
    """No set has fewer boards than the words' lengths need, nor than a group that must all be kept apart."""
    clashes = clashes_among(words, lexicon.vocabulary())

    def most_apart(among: set[str]) -> int:
        later = ({other for other in among & clashes[word] if other > word} for word in among)
        return max((1 + most_apart(each) for each in later), default=0)

    def is_enough(boards: int) -> bool:
        return any(
            all(sum(shape.count(length) for shape in shapes) >= needed[length] for length in WORD_LENGTHS)
            for shapes in combinations_with_replacement(SHAPES, boards)
        )

    needed = Counter(map(len, words))
    return next(filter(is_enough, count(max(most_apart(set(words)), -(-sum(map(len, words)) // 36)))))


def made(plan: Plan, seed: int, no_decoys: bool) -> tuple[list[Board], float]:
    """The boards, which are none if the search gave up, and the seconds that it took."""
    groups = tuple(board.words for board in plan.boards)
    order = Order(plan.theme, Difficulty.GENTLE, seeds=(seed,), groups=groups, no_decoys=no_decoys)
    start = process_time()
    try:
        return find_set(order), process_time() - start
    except Refusal:
        return [], process_time() - start


def report(title: str, words: str) -> str:
    start = process_time()
    plan = plan_set(Theme(title, read_class_list(words).entries))
    planning = process_time() - start
    usable = {word for board in plan.boards for word in board.own}
    line = (
        f"{title:22} {len(usable):2} of {len(plan.theme.words):2} usable, {len(plan.boards)} boards "
        f"(least {least_possible(sorted(usable))}), {len(plan.fillers)} fillers, planned in {planning:.2f} s."
    )
    for label, no_decoys in ("No decoys", True), ("Decoys", False):
        runs = [made(plan, seed, no_decoys) for seed in SEEDS]
        covered = min(len(usable & {word for board in boards for word in board.words}) for boards, _ in runs)
        line += f" {label}: {covered / len(usable):.0%} covered in {max(took for _, took in runs):.1f} s"
        borrowing = max(sum(bool(audit.borrowers(board)) for board in boards) for boards, _ in runs)
        line += f", {borrowing} with borrowed tiles." if borrowing else "."
    return line


def main() -> None:
    lexicon.vocabulary()
    print(f"Each search's figures are the worst of {len(SEEDS)} seeds. Times are of the processor.")
    lists = class_lists()
    for title in sys.argv[1:] or lists:
        print(report(title, lists[title]), flush=True)


if __name__ == "__main__":
    main()
