"""The routes that a board's words lie on, before there are any letters.

While each word can be traced only on its own route, the routes alone decide the order of play. So that is
worked out once for a carving, and serves for every set of words tried on it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from random import Random
from typing import NamedTuple

from crumble.engine.grid import CLASSIC, EMPTY, LARGEST, Route, Size, mask_of
from crumble.engine.word_finder import Contacts, contacts_in
from crumble.generator.style import Style

Heights = tuple[int, ...]
"""How many tiles each column holds."""
Spot = tuple[int, int]
"""A column, and a height in it from 0."""

IsPath = Callable[[Route, int], bool]
"""Whether a route is a path when these tiles are left."""

_FULL: Heights = (CLASSIC.height,) * CLASSIC.width
_ALL_TILES = mask_of(range(CLASSIC.cells))
_TRIES_PER_WORD = 3


class Filling(NamedTuple):
    """A word for each route of a carving, and the way that it runs."""

    words: tuple[str, ...]
    backwards: tuple[bool, ...]


@dataclass(frozen=True)
class Carving:
    size: Size
    routes: list[Route]
    """Each runs from the end that a player would start at, which is the one nearer the top left."""
    contacts: Contacts
    in_line: list[int]
    """For each route, the mask of the reachable positions in which it is a path."""

    @cached_property
    def slot_of(self) -> dict[int, int]:
        """For each tile, the index of the route that holds it."""
        return {tile: slot for slot, route in enumerate(self.routes) for tile in route}

    def letters(self, filling: Filling) -> str:
        letters = [EMPTY] * self.size.cells
        for route, word, backwards in zip(self.routes, filling.words, filling.backwards, strict=True):
            for tile, letter in zip(route, word[::-1] if backwards else word, strict=True):
                letters[tile] = letter
        return "".join(letters)

    def rows(self, filling: Filling) -> tuple[str, ...]:
        return tuple(self.size.split(self.letters(filling)))


def carve(lengths: Sequence[int], rng: Random, style: Style) -> Carving | None:
    """One try at routes of these lengths, on the calendar's board, that are clearable and good to play."""
    paths = _paths(_FULL, lengths, rng, style)
    if paths is None or 3 * sum(map(_is_straight, paths)) > len(paths):
        return None
    routes, is_path = _as_routes(_FULL, paths), _path_test(CLASSIC)
    # With only one word traceable at the start, the board is too hard to begin. The rules forbid half.
    if not 2 <= sum(is_path(route, _ALL_TILES) for route in routes) < len(routes) / 2:
        return None
    positions, has_not_yet = _play_through(routes, is_path)
    # The player should have a choice of order. With none, there is one position fewer than there are words.
    if not has_not_yet or len(positions) <= len(routes):
        return None
    openers = [route for route in routes if _ALL_TILES & ~mask_of(route) in positions]
    if len(openers) < style.openers:
        return None
    return _carving(CLASSIC, routes, positions)


def carve_columns(
    heights: Heights, lengths: Sequence[int], rng: Random, style: Style, most_lit: int
) -> Carving | None:
    """One try at routes that clear columns of any heights. At most `most_lit` are paths at the start."""
    paths = _paths(heights, lengths, rng, style)
    if paths is None:
        return None
    size, routes = Size(max(heights), len(heights)), _as_routes(heights, paths)
    is_path, start = _path_test(size), sum(map(mask_of, routes))
    if sum(is_path(route, start) for route in routes) > most_lit:
        return None
    return _carving(size, routes, _play_through(routes, is_path)[0])


def _carving(size: Size, routes: list[Route], positions: Sequence[int]) -> Carving:
    is_path = _path_test(size)
    in_line = [mask_of(n for n, tiles in enumerate(positions) if is_path(r, tiles)) for r in routes]
    return Carving(size, routes, contacts_in(size, positions), in_line)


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
    [column] = rng.choices(range(len(heights)), heights)
    beside = _beside(len(heights))
    path = [(column, int(rng.random() * heights[column]))]
    while len(path) < length:
        steps = [spot for spot in beside[path[-1]] if spot[1] < heights[spot[0]] and spot not in path]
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


@cache
def _beside(width: int) -> dict[Spot, list[Spot]]:
    return {
        (c, h): [
            (x, y) for x, y in ((c - 1, h), (c + 1, h), (c, h - 1), (c, h + 1)) if 0 <= x < width and y >= 0
        ]
        for c in range(width)
        for h in range(LARGEST.height)
    }


def _may_clear(heights: Sequence[int], lengths: Sequence[int]) -> bool:
    """Whether words of these lengths might clear these columns.

    No path crosses an empty column, so the tiles to its left must make up whole words.
    """
    if all(heights):
        return True
    totals = 1
    for length in lengths:
        totals |= totals << length
    return all(totals >> sum(heights[:column]) & 1 for column in range(len(heights)) if not heights[column])


def _is_straight(path: Sequence[Spot]) -> bool:
    return any(len(set(axis)) == 1 for axis in zip(*path, strict=True))


def _as_routes(heights: Heights, paths: Sequence[Sequence[Spot]]) -> list[Route]:
    width = len(heights)
    columns = [list(range((max(heights) - 1) * width + column, -1, -width)) for column in range(width)]
    routes = []
    for path in paths:
        routes.append(tuple(columns[column][height] for column, height in path))
        for tile in routes[-1]:
            columns[tile % width].remove(tile)
    return routes


@cache
def _path_test(size: Size) -> IsPath:
    """A test of whether a route is a path, on a board of this size.

    A tile's height is the number of tiles left below it, so it needs no layout.
    """
    width = size.width
    below = [mask_of(range(tile + width, size.cells, width)) for tile in range(size.cells)]

    def is_path(route: Route, tiles: int) -> bool:
        return bool(tiles >> route[0] & 1) and all(
            abs((tiles & below[a]).bit_count() - (tiles & below[b]).bit_count()) == (a % width == b % width)
            for a, b in pairwise(route)
        )

    return is_path


def _play_through(routes: Sequence[Route], is_path: IsPath) -> tuple[list[int], bool]:
    """The positions in which a player can be asked to move, and whether any holds a "not yet"."""
    masks = [mask_of(route) for route in routes]

    @cache
    def moves(tiles: int) -> list[int]:
        return [tiles ^ mask for route, mask in zip(routes, masks, strict=True) if is_path(route, tiles)]

    @cache
    def clearable(tiles: int) -> bool:
        return not tiles or any(map(clearable, moves(tiles)))

    positions, has_not_yet = [sum(masks)], False
    for tiles in positions:
        for after in moves(tiles):
            if not clearable(after):
                has_not_yet = True
            elif after not in masks and after not in positions:
                positions.append(after)
    return positions, has_not_yet
