"""How the strongest computer player weighs a move: in points, looking one turn ahead.

Points are paid by whoever first runs out of free moves, so it keeps free squares for its own tiles and takes
them from the tiles it cannot see.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb

from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.rules.play import Option, legal_moves
from crumble.loose_ends.rules.tiles import LEFTOVER_COST, TILE_SET
from crumble.loose_ends.rules.view import SeatView

MOVES_WEIGHED = 40
"""A fixed number, not a time limit, so that a busy server plays as well as an idle one."""

# What each thing is worth in points: fitted to the results of self-play, then adjusted in trial matches.
RIVAL_MUST_PAY = 0.9
RIVAL_CRAMPED = 2.5
SELF_CRAMPED = 1.6
AWKWARD_TILE = 1.0
STUCK_TILE = 0.4

_AWKWARD = {"QJ": 1, "ZXV": 0.8, "WKF": 0.6, "BYHGMPCU": 0.4, "DNLIO": 0.15, "RTASE": 0}
AWKWARDNESS = {letter: share for letters, share in _AWKWARD.items() for letter in letters}


def most_promising(view: SeatView, options: Sequence[Option], explainer: Explainer) -> Option:
    """The best of the first few options, which come cheapest first."""
    unseen = TILE_SET - Counter(view.board.tiles + view.rack)
    return min(options[:MOVES_WEIGHED], key=lambda option: _burden(view, option, unseen, explainer))


def _burden(view: SeatView, option: Option, unseen: Counter[str], explainer: Explainer) -> float:
    kept = view.rack.replace(option.letter, "", 1)
    board = view.board.with_tile(option.square, option.letter)
    replies = list(legal_moves(board, [*unseen, *kept], explainer))
    cheapest: dict[str, int] = {}
    for reply in replies:
        cheapest[reply.letter] = min(reply.cost, cheapest.get(reply.letter, LEFTOVER_COST))
    free = [reply for reply in replies if not reply.cost]
    free_places = Counter(reply.letter for reply in free)

    own_squares = {reply.square for reply in free if reply.letter in kept}
    unseen_crampedness = sum(count / (1 + free_places[letter]) for letter, count in unseen.items())
    return (
        option.cost
        + SELF_CRAMPED / (1 + len(own_squares))
        + AWKWARD_TILE * sum(AWKWARDNESS[letter] for letter in kept)
        + STUCK_TILE * sum(letter not in cheapest for letter in kept)
        - RIVAL_MUST_PAY * _expected_cost(unseen, cheapest, _next_rack_size(view))
        - RIVAL_CRAMPED * unseen_crampedness / max(1, unseen.total())
    )


def _next_rack_size(view: SeatView) -> int:
    seat = view.seat or 0
    return next((size for size in (*view.rack_sizes[seat + 1 :], *view.rack_sizes[:seat]) if size), 0)


def _expected_cost(unseen: Counter[str], cheapest: dict[str, int], rack_size: int) -> float:
    """What the cheapest move costs, on average, for a rack drawn from the unseen tiles."""
    dearer_tiles = (
        sum(count for letter, count in unseen.items() if cheapest.get(letter, LEFTOVER_COST) > cost)
        for cost in range(LEFTOVER_COST)
    )
    return sum(comb(tiles, rack_size) for tiles in dearer_tiles) / comb(unseen.total(), rack_size)
