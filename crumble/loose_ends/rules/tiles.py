"""The sixty tiles, and the order in which one game draws them."""

from collections import Counter
from random import Random
from typing import NamedTuple

from crumble.errors import Refusal

RED = "AABCCDEEEFGHHIIJKMOOPQRUUVWXYZ"
WHITE = "AAADEEEEEIIILLLNNNOORRRSSSSTTT"
TILE_SET = Counter(RED + WHITE)
RACK_SIZE = 4
LEFTOVER_COST = 3
SEAT_COUNTS = range(2, 5)


class Deal(NamedTuple):
    """The order of the bags, each drawn from the front. Secret: never send a deal to a player."""

    seats: int
    red: str
    white: str


def check_seat_count(seats: int) -> None:
    if seats not in SEAT_COUNTS:
        raise Refusal("Loose Ends is for two to four players.")


def new_deal(seats: int, rng: Random) -> Deal:
    check_seat_count(seats)
    return Deal(seats, shuffled(RED, rng), shuffled(WHITE, rng))


def shuffled(tiles: str, rng: Random) -> str:
    return "".join(rng.sample(tiles, len(tiles)))
