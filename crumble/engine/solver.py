"""Which words can be taken, on which tiles, without spoiling the board."""

from collections.abc import Iterable
from typing import NamedTuple

from crumble.engine.grid import Route, Size, mask_of, settle, tiles_in

PATH_BUDGET = 20_000
# A path that spells the start of a word and then fails costs time too, and a board of repeated letters can
# have millions of those. So single steps have a budget as well: this many for each whole path allowed.
STEPS_PER_PATH = 25


class OutOfBudget(Exception):
    """The search gave up. The board may or may not be clearable, so it must not be accepted."""


class Position(NamedTuple):
    tiles: int
    words: frozenset[str]

    def after(self, word: str, route: Route) -> "Position":
        return Position(self.tiles & ~mask_of(route), self.words - {word})


class Take(NamedTuple):
    """One way to trace a remaining word, and whether what it leaves is clearable."""

    word: str
    route: Route
    safe: bool


class Solver:
    """Searches every position of one board as it is made, so that each later question is a look-up."""

    def __init__(self, size: Size, letters: str, words: Iterable[str], budget: int = PATH_BUDGET) -> None:
        self.start = Position(tiles_in(letters), frozenset(words))
        self._size = size
        self.paths_tried = 0
        self._letters = letters
        self._budget = budget
        self._steps_left = budget * STEPS_PER_PATH
        self._tiles_with: dict[str, list[int]] = {}
        for tile, letter in enumerate(letters):
            self._tiles_with.setdefault(letter, []).append(tile)
        self._takes: dict[Position, tuple[Take, ...]] = {}
        self._search(self.start)

    @property
    def positions_searched(self) -> int:
        return len(self._takes)

    def takes(self, position: Position) -> tuple[Take, ...]:
        return self._takes[position]

    def safe_routes(self, position: Position, word: str) -> list[Route]:
        return [take.route for take in self._takes[position] if take.safe and take.word == word]

    def clearable(self, position: Position) -> bool:
        return any(take.safe for take in self._takes[position]) if position.words else not position.tiles

    def reachable(self) -> list[Position]:
        """Every position in which a player can be asked to move, the start first."""
        found, seen = [self.start], {self.start}
        for position in found:
            for word, route, safe in self._takes[position]:
                after = position.after(word, route)
                if safe and len(after.words) > 1 and after not in seen:
                    seen.add(after)
                    found.append(after)
        return found

    def longest_run(self) -> list[Take]:
        """A solution if there is one; otherwise the order of words that gets furthest."""
        runs: dict[Position, list[Take]] = {}
        # A position was stored only once all those that it leads to had been. So in this order, the runs
        # that we look up have always been worked out already.
        for position, takes in self._takes.items():
            options = [[take, *runs[position.after(take.word, take.route)]] for take in takes]
            runs[position] = max(options, key=len, default=[])
        return runs[self.start]

    def _search(self, position: Position) -> None:
        neighbours = settle(self._size, position.tiles).neighbours
        takes = []
        for word in sorted(position.words):
            for route in self._routes(word, neighbours):
                after = position.after(word, route)
                if after not in self._takes:
                    self._search(after)
                takes.append(Take(word, route, self.clearable(after)))
        self._takes[position] = tuple(takes)

    def _routes(self, word: str, neighbours: dict[int, tuple[int, ...]]) -> list[Route]:
        letters = self._letters
        routes: list[Route] = [(tile,) for tile in self._tiles_with.get(word[0], ()) if tile in neighbours]
        for letter in word[1:]:
            if not routes:
                break
            self._steps_left -= len(routes)
            routes = [
                (*route, tile)
                for route in routes
                for tile in neighbours[route[-1]]
                if letters[tile] == letter and tile not in route
            ]
        self.paths_tried += len(routes)
        if self.paths_tried > self._budget or self._steps_left < 0:
            raise OutOfBudget
        return routes
