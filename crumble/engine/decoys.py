"""The words besides the answers that a player can meet on a board."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from crumble.engine.board import WORD_LENGTHS, Board
from crumble.engine.grid import Route
from crumble.engine.solver import Position
from crumble.engine.vocabulary import Vocabulary
from crumble.engine.word_finder import build_trie, contacts_in, sightings


class Appearance(NamedTuple):
    position: Position
    route: Route


def other_words(board: Board, vocabulary: Vocabulary, extra: Iterable[str] = ()) -> dict[str, Appearance]:
    """Each common, offensive or `extra` word that can ever be traced, with its earliest appearance."""
    positions = board.solver.reachable()
    contacts = contacts_in(board.size, [position.tiles for position in positions])
    seen = sightings(board.letters, contacts, build_trie(extra, vocabulary.trie))
    latest_first = sorted(seen, key=lambda sighting: sighting.first_position, reverse=True)
    return {
        sighting.word: Appearance(positions[sighting.first_position], sighting.route)
        for sighting in latest_first
        if sighting.word not in board.words
    }


def with_decoys(board: Board, vocabulary: Vocabulary, pool: Iterable[str]) -> Board:
    """The board with its decoys worked out, and all it can spell that fits added to `also_fits`.

    `pool` is the rest of the theme: words that fit, but need listing only if they can be traced.
    """
    fitting = vocabulary.fitting([*board.words, *board.also_fits, *pool])
    playable = {word for word in fitting if len(word) in WORD_LENGTHS} - vocabulary.offensive
    traceable = other_words(board, vocabulary, playable).keys()
    return replace(
        board,
        also_fits=board.also_fits | (traceable & playable),
        decoys=frozenset((traceable & vocabulary.common) - fitting),
    )
