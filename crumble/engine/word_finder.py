"""Every word of a list that can be traced in any of a board's positions, found in one pass.

Searching each position in turn would repeat nearly all of the work. So the positions are numbered, and each
pair of tiles that ever touch carries a bit mask of the positions in which they do. A path exists in some
position exactly when the masks of all its steps share a bit.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from crumble.engine.grid import Route, Size, settle

Trie = dict[str, Any]
"""Letter to sub-trie. The empty key holds the word that ends here."""

Contacts = list[list[tuple[int, int]]]
"""For each tile: (another tile, the mask of positions in which the two touch)."""


class Sighting(NamedTuple):
    word: str
    route: Route
    positions: int
    """Bit n is set when the route is a path in the nth position searched."""

    @property
    def first_position(self) -> int:
        return (self.positions & -self.positions).bit_length() - 1


def build_trie(words: Iterable[str], base: Trie | None = None) -> Trie:
    """A trie of the words and of those in `base`, whose branches it shares but never changes."""
    root = dict(base or {})
    for word in words:
        node = root
        for letter in word:
            node[letter] = dict(node.get(letter, ())) if base else node.get(letter, {})
            node = node[letter]
        node[""] = word
    return root


def contacts_in(size: Size, tile_sets: Sequence[int]) -> Contacts:
    touching: list[dict[int, int]] = [{} for _ in range(size.cells)]
    for index, tiles in enumerate(tile_sets):
        bit = 1 << index
        for tile, neighbours in settle(size, tiles).neighbours.items():
            masks = touching[tile]
            for other in neighbours:
                masks[other] = masks.get(other, 0) | bit
    return [list(masks.items()) for masks in touching]


def sightings(letters: Sequence[str], contacts: Contacts, trie: Trie) -> list[Sighting]:
    """Every route that spells a word of the trie."""
    found = []

    def extend(route: Route, node: Trie, positions: int) -> None:
        if "" in node:
            found.append(Sighting(node[""], route, positions))
        for tile, touching in contacts[route[-1]]:
            if letters[tile] in node and touching & positions and tile not in route:
                extend((*route, tile), node[letters[tile]], touching & positions)

    for tile, letter in enumerate(letters):
        if letter in trie:
            extend((tile,), trie[letter], -1)
    return found
