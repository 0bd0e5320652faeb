"""From an order for a set to all its boards."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random

from crumble import lexicon
from crumble.engine.board import Board, Difficulty
from crumble.errors import Refusal
from crumble.generator import generate
from crumble.generator.pool import clashes_among
from crumble.generator.splitting import Words
from crumble.lexicon.meanings.judgement import doubtful_decoys, with_near_words
from crumble.making.orders import Order

TRIES = 2000
"""For each search. Most boards take far fewer, so it is quicker to change the split than to go on."""
BORROWINGS = (0, 0, 0, 2, 4, 4, 8, 8, 12, 12)
"""What `generate` is allowed on each search for one board. When these run out, the set is given up.

With many more, a board has so many positions that checking it takes half a minute.
"""

_ANY_NUMBER = range(sys.maxsize)
_A_FEW = range(Difficulty.GENTLE.band.start, Difficulty.FAIR.band.stop)


def find_set(order: Order) -> list[Board]:
    """A board for each group of the order's words, or a Refusal. Every word of the list is free on each."""
    rng, groups = Random(order.seeds[0]), list(order.groups)
    theme = replace(order.theme, also_fits=order.theme.also_fits.union(order.theme.words, *groups))
    if not order.no_decoys:
        theme = with_near_words(theme, order.ruled_decoys)
    made: dict[Words, Board] = {}
    failures: Counter[int] = Counter()
    while words := next((group for group in groups if group not in made), None):
        place = groups.index(words)
        if failures[place] == len(BORROWINGS):
            raise Refusal(
                f"No board was found that holds {', '.join(words)}. "
                "Try again, or leave out a word that is very like the others."
            )
        try:
            made[words] = generate(
                replace(theme, words=words),
                # On a gentle board, most words run the way that they are read.
                Difficulty.GENTLE,
                lexicon.vocabulary(),
                rng,
                required=words,
                band=_ANY_NUMBER if order.no_decoys else _A_FEW,
                limit=TRIES,
                borrowings=BORROWINGS[failures[place]],
            )
        except Refusal:
            failures[place] += 1
            groups = _resplit(groups, place, rng)
    boards = [made[words] for words in groups]
    return [
        board.sparing(board.decoys if order.no_decoys else doubtful_decoys(board, order.ruled_decoys))
        for board in boards
    ]


def _resplit(groups: Sequence[Words], failed: int, rng: Random) -> list[Words]:
    """The groups after the failed one has swapped a word with another, if it can.

    The two words have one length, so the letters still add up, and the set has the words that were agreed.
    """
    clashes = clashes_among([word for group in groups for word in group], lexicon.vocabulary())

    def can_take(group: Words, old: str, new: str) -> bool:
        return len(new) == len(old) and new not in group and clashes[new].isdisjoint(set(group) - {old})

    swaps = [
        (other, given, taken)
        for other, group in enumerate(groups)
        for given, taken in product(groups[failed], group)
        if can_take(groups[failed], given, taken) and can_take(group, taken, given)
    ]
    changed = list(groups)
    if swaps:
        other, given, taken = rng.choice(swaps)
        changed[failed] = tuple(taken if word == given else word for word in groups[failed])
        changed[other] = tuple(given if word == taken else word for word in groups[other])
    return changed
