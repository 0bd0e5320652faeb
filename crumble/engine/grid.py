"""Tiles, gravity and paths.

A tile is named after the cell it starts in, 0 to 35 in reading order, and keeps that name as it falls.
Nothing slides sideways, so the set of tiles left (a bit mask) says where every one of them is.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

SIZE = 6
TILE_COUNT = SIZE * SIZE
ALL_TILES = (1 << TILE_COUNT) - 1
EMPTY = "."

Cell = tuple[int, int]
Route = tuple[int, ...]
"""A path given as tiles rather than cells, so that it means the same after a fall."""


class NotAPath(ValueError):
    """The cells are not distinct, occupied and side by side."""


@dataclass(frozen=True, slots=True)
class Layout:
    """Where a set of tiles has come to rest."""

    cell_of: dict[int, Cell]
    tile_at: dict[Cell, int]
    neighbours: dict[int, tuple[int, ...]]

    def route(self, path: Sequence[Cell]) -> Route:
        """The tiles under a path, or NotAPath."""
        if not path:
            raise NotAPath("A path needs at least one cell.")
        for cell in path:
            if cell not in self.tile_at:
                raise NotAPath(f"There is no letter at {list(cell)}.")
        route = tuple(self.tile_at[cell] for cell in path)
        if len(set(route)) < len(route):
            raise NotAPath("A path cannot use a letter twice.")
        if not self.connects(route):
            raise NotAPath("Each letter must be directly above, below, left or right of the one before.")
        return route

    def connects(self, route: Route) -> bool:
        return all(after in self.neighbours[before] for before, after in pairwise(route))

    def path(self, route: Route) -> list[Cell]:
        return [self.cell_of[tile] for tile in route]

    def rows(self, letters: str) -> list[str]:
        shown = [EMPTY] * TILE_COUNT
        for tile, (row, column) in self.cell_of.items():
            shown[row * SIZE + column] = letters[tile]
        return split_rows("".join(shown))


_CELLS = [(row, column) for row in range(SIZE) for column in range(SIZE)]
_BESIDE = {a: [b for b in _CELLS if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1] for a in _CELLS}


@lru_cache(maxsize=1024)
def settle(tiles: int) -> Layout:
    """Let the tiles in a mask fall as far as they can."""
    tile_at = {}
    for column in range(SIZE):
        resting_place = TILE_COUNT - SIZE + column
        for tile in range(resting_place, -1, -SIZE):
            if tiles >> tile & 1:
                tile_at[_CELLS[resting_place]] = tile
                resting_place -= SIZE
    return Layout(
        cell_of={tile: cell for cell, tile in tile_at.items()},
        tile_at=tile_at,
        neighbours={
            tile: tuple([tile_at[other] for other in _BESIDE[cell] if other in tile_at])
            for cell, tile in tile_at.items()
        },
    )


def mask_of(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in tiles)


def split_rows(letters: str) -> list[str]:
    return [letters[start : start + SIZE] for start in range(0, TILE_COUNT, SIZE)]
