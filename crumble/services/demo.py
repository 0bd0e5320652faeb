"""The game that plays itself. Its board is no day's, and its moves go through the real judge."""

from functools import cache
from typing import NamedTuple

from crumble.archive.shipped import read_trusted_board
from crumble.engine.board import Board
from crumble.engine.game import replay
from crumble.engine.grid import Cell, settle
from crumble.engine.hints import hint
from crumble.engine.play import trace
from crumble.engine.tracing import build_trie, contacts_in, sightings
from crumble.resources import DEMO_BOARD

HINT = "?"

# Each caption, and then the word to trace, a hint, or nothing.
_SCRIPT = [
    ("Seven treats use up all 36 letters. A lit slot means that its word can be traced now.", None),
    ("Trace up, down, left and right, but never diagonally. Here is FUDGE.", "FUDGE"),
    ("It crumbled, and the letters above it fell. Now, how about TRAIN?", "TRAIN"),
    ("TRAIN is a decoy: a real word, but no treat. Only decoys and hints cost points.", None),
    ("TART is a treat, so it is safe to try.", "TART"),
    ("And here is MUFFIN.", "MUFFIN"),
]


class Scene(NamedTuple):
    caption: str
    plays: bool
    path: list[Cell] | None
    """None, in a scene that plays, is a hint."""
    rows: list[str]
    """As the scene begins."""


@cache
def demo_board() -> Board:
    return read_trusted_board(DEMO_BOARD)


@cache
def demo_scenes() -> list[Scene]:
    game, scenes = replay(demo_board()), []
    letters = game.board.letters
    for caption, word in _SCRIPT:
        layout, path = settle(game.position.tiles), None
        if word == HINT:
            game = hint(game).game
        elif word:
            seen = sightings(letters, contacts_in([game.position.tiles]), build_trie([word]))
            path = layout.path(seen[0].route)
            game = trace(game, path).game
        scenes.append(Scene(caption, word is not None, path, layout.rows(letters)))
    return scenes
