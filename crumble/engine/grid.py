"""Tiles, gravity and paths.

A tile is named after the cell it starts in, counted from 0 in reading order, and keeps that name as it falls.
Nothing slides sideways, so the set of tiles left (a bit mask) says where every one of them is.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

EMPTY = "."

Cell = tuple[int, int]
Route = tuple[int, ...]
"""A path given as tiles rather than cells, so that it means the same after a fall."""


class Size(NamedTuple):
    height: int
    width: int

    @property
    def cells(self) -> int:
        return self.height * self.width

    def split(self, letters: str) -> list[str]:
        """The rows of a grid that is given as one text."""
        return [letters[start : start + self.width] for start in range(0, self.cells, self.width)]


CLASSIC = Size(6, 6)
"""The size of every board on the calendar."""
LARGEST = Size(8, 7)
"""The most that is comfortable on a small phone."""


class NotAPath(ValueError):
    """The cells are not distinct, occupied and side by side."""


@dataclass(frozen=True, slots=True)
class Layout:
    """Where a set of tiles has come to rest."""

    size: Size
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
        shown, width = [EMPTY] * len(letters), self.size.width
        for tile, (row, column) in self.cell_of.items():
            shown[row * width + column] = letters[tile]
        return self.size.split("".join(shown))


@cache
def _cells(size: Size) -> tuple[list[Cell], dict[Cell, list[Cell]]]:
    """Every cell in reading order, and the cells beside each."""
    cells = [(row, column) for row in range(size.height) for column in range(size.width)]
    return cells, {a: [b for b in cells if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1] for a in cells}


@lru_cache(maxsize=1024)
def settle(size: Size, tiles: int) -> Layout:
    """Let the tiles in a mask fall as far as they can."""
    (cells, beside), width = _cells(size), size.width
    tile_at = {}
    for bottom in range(len(cells) - width, len(cells)):
        resting_place = bottom
        for tile in range(bottom, -1, -width):
            if tiles >> tile & 1:
                tile_at[cells[resting_place]] = tile
                resting_place -= width
    return Layout(
        size=size,
        cell_of={tile: cell for cell, tile in tile_at.items()},
        tile_at=tile_at,
        neighbours={
            tile: tuple([tile_at[other] for other in beside[cell] if other in tile_at])
            for cell, tile in tile_at.items()
        },
    )


def mask_of(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in tiles)


def tiles_in(letters: str) -> int:
    """The mask of a grid's cells that are not empty."""
    return mask_of(tile for tile, letter in enumerate(letters) if letter != EMPTY)
