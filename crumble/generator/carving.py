"""The routes that a board's words lie on, before there are any letters.

While each word can be traced only on its own route, the routes alone decide the order of play. So that is
worked out once for a carving, and serves for every set of words tried on it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from random import Random

from crumble.engine.grid import ALL_TILES, SIZE, TILE_COUNT, Route, mask_of
from crumble.engine.word_finder import Contacts, contacts_in
from crumble.generator.style import STANDARD_STYLE, Style

Heights = tuple[int, ...]
"""How many tiles each column holds."""
Spot = tuple[int, int]
"""A column, and a height in it from 0."""

_BELOW = [mask_of(range(tile + SIZE, TILE_COUNT, SIZE)) for tile in range(TILE_COUNT)]
_TRIES_PER_WORD = 3


@dataclass(frozen=True)
class Carving:
    routes: list[Route]
    """Each runs from the end that a reader would start at, which is the one nearer the top left."""
    contacts: Contacts
    in_line: list[int]
    """For each route, the mask of the reachable positions in which it is a path."""

    @cached_property
    def owner(self) -> dict[int, int]:
        """For each tile, the index of the route that holds it."""
        return {tile: slot for slot, route in enumerate(self.routes) for tile in route}


def carve(lengths: Sequence[int], rng: Random, style: Style = STANDARD_STYLE) -> Carving | None:
    """One try at routes of these lengths that are clearable and good to play."""
    paths = _paths((SIZE,) * SIZE, lengths, rng, style)
    if paths is None or 3 * sum(map(_is_straight, paths)) > len(paths):
        return None
    routes = _as_routes(paths)
    # With only one word traceable at the start, the board is too hard to begin. The rules forbid half.
    if not 2 <= sum(_is_path(route, ALL_TILES) for route in routes) < len(routes) / 2:
        return None
    positions, has_not_yet = _play_through(routes)
    # The player should have a choice of order. With none, there is one position fewer than there are words.
    if not has_not_yet or len(positions) <= len(routes):
        return None
    openers = [route for route in routes if ALL_TILES & ~mask_of(route) in positions]
    if len(openers) < style.openers:
        return None
    in_line = [mask_of(n for n, tiles in enumerate(positions) if _is_path(r, tiles)) for r in routes]
    return Carving(routes, contacts_in(positions), in_line)


def _paths(heights: Heights, lengths: Sequence[int], rng: Random, style: Style) -> list[list[Spot]] | None:
    """A path of each length in turn, each through what the ones before it leave."""
    if not lengths:
        return []
    for _ in range(_TRIES_PER_WORD):
        if path := _wander(heights, lengths[0], rng, style):
            left = list(heights)
            for column, _height in path:
                left[column] -= 1
            if _may_clear(left, lengths[1:]):
                rest = _paths(tuple(left), lengths[1:], rng, style)
                if rest is not None:
                    return [_in_reading_order(path), *rest]
    return None


def _wander(heights: Heights, length: int, rng: Random, style: Style) -> list[Spot] | None:
    [column] = rng.choices(range(SIZE), heights)
    path = [(column, int(rng.random() * heights[column]))]
    while len(path) < length:
        steps = [spot for spot in _BESIDE[path[-1]] if spot[1] < heights[spot[0]] and spot not in path]
        if not steps:
            return None
        if len(path) > 1 and (ahead := _ahead(path)) in steps and rng.random() < style.straight_on:
            path.append(ahead)
        else:
            path.append(steps[int(rng.random() * len(steps))])
    return path


def _ahead(path: Sequence[Spot]) -> Spot:
    (last_column, last_height), (column, height) = path[-2:]
    return 2 * column - last_column, 2 * height - last_height


def _in_reading_order(path: list[Spot]) -> list[Spot]:
    (first_column, first_height), (last_column, last_height) = path[0], path[-1]
    rightwards, downwards = last_column - first_column, first_height - last_height
    return path if (rightwards + downwards, rightwards) > (0, 0) else path[::-1]


_BESIDE = {
    (c, h): [(x, y) for x, y in ((c - 1, h), (c + 1, h), (c, h - 1), (c, h + 1)) if 0 <= x < SIZE and y >= 0]
    for c in range(SIZE)
    for h in range(SIZE)
}


def _may_clear(heights: Sequence[int], lengths: Sequence[int]) -> bool:
    """No path crosses an empty column, so the tiles to its left must make up whole words."""
    if all(heights):
        return True
    totals = 1
    for length in lengths:
        totals |= totals << length
    return all(totals >> sum(heights[:column]) & 1 for column in range(SIZE) if not heights[column])


def _is_straight(path: Sequence[Spot]) -> bool:
    return any(len(set(axis)) == 1 for axis in zip(*path, strict=True))


def _as_routes(paths: Sequence[Sequence[Spot]]) -> list[Route]:
    columns = [list(range(TILE_COUNT - SIZE + column, -1, -SIZE)) for column in range(SIZE)]
    routes = []
    for path in paths:
        routes.append(tuple(columns[column][height] for column, height in path))
        for tile in routes[-1]:
            columns[tile % SIZE].remove(tile)
    return routes


def _is_path(route: Route, tiles: int) -> bool:
    """A tile's height is the number of tiles left below it, so this needs no layout."""
    return bool(tiles >> route[0] & 1) and all(
        abs((tiles & _BELOW[a]).bit_count() - (tiles & _BELOW[b]).bit_count()) == (a % SIZE == b % SIZE)
        for a, b in pairwise(route)
    )


def _play_through(routes: Sequence[Route]) -> tuple[list[int], bool]:
    """The positions in which a player can be asked to move, and whether any holds a "not yet"."""
    masks = [mask_of(route) for route in routes]

    @cache
    def moves(tiles: int) -> list[int]:
        return [tiles ^ mask for route, mask in zip(routes, masks, strict=True) if _is_path(route, tiles)]

    @cache
    def clearable(tiles: int) -> bool:
        return not tiles or any(map(clearable, moves(tiles)))

    positions, has_not_yet = [ALL_TILES], False
    for tiles in positions:
        for after in moves(tiles):
            if not clearable(after):
                has_not_yet = True
            elif after not in masks and after not in positions:
                positions.append(after)
    return positions, has_not_yet
