"""The game that plays itself. Its board is no day's, and its moves go through the real judge."""

from functools import cache
from typing import NamedTuple

from crumble.archive.shipped import read_trusted_board
from crumble.engine.board import Board
from crumble.engine.game import replay
from crumble.engine.grid import Cell
from crumble.engine.hints import hint
from crumble.engine.play import trace
from crumble.engine.word_finder import build_trie, contacts_in, sightings
from crumble.resources import DEMO_BOARD

HINT = "?"

# Each caption, and then the word to trace, a hint, or nothing.
_SCRIPT = [
    ("Seven treats use up all 36 letters. A lit slot’s word can be traced right now.", None),
    ("Trace up, down, left and right, but never diagonally. Here is TART.", "TART"),
    ("It crumbled, and the letters above it fell. Now, what about SKATE?", "SKATE"),
    ("That was a decoy: a real word, but no treat. CAKE is a treat, so it is safe to try.", "CAKE"),
    ("“Not yet”: taking CAKE now would strand another word, so it waits, free. FUDGE first.", "FUDGE"),
    ("Now it is CAKE’s turn.", "CAKE"),
    ("Stuck? A hint numbers the next letter of a word that you can take.", HINT),
    ("The falls have brought BISCUIT together, starting from that B.", "BISCUIT"),
    ("A slot lights up when its word comes into line: MUFFIN.", "MUFFIN"),
    ("Two words left. Take TOAST, and the last one crumbles by itself.", "TOAST"),
    ("Cleared! One decoy and one hint, at 15 points each, make 70.", None),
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
        layout, path = game.board.layout(game.position), None
        if word == HINT:
            game = hint(game).game
        elif word:
            seen = sightings(letters, contacts_in(game.board.size, [game.position.tiles]), build_trie([word]))
            path = layout.path(seen[0].route)
            game = trace(game, path).game
        scenes.append(Scene(caption, word is not None, path, layout.rows(letters)))
    return scenes
