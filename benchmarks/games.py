"""Games as people play them, for the benchmarks to send or store."""

from random import Random
from typing import Any, NamedTuple

from crumble.engine import hints, play
from crumble.engine.board import Board
from crumble.engine.game import Game, replay
from crumble.engine.grid import Cell
from crumble.engine.word_finder import build_trie, contacts_in, sightings

# The chance of each at every turn. With them a game takes about eight stored moves.
HINT, DECOY, TOO_EARLY = 0.10, 0.20, 0.15


class Step(NamedTuple):
    """One move that takes a turn. A hint has no path."""

    before: Game
    path: list[Cell] | None
    after: Game

    @property
    def action(self) -> str:
        return "trace" if self.path else "hint"

    @property
    def body(self) -> dict[str, Any]:
        return {"turn": self.before.turn} | ({"path": self.path} if self.path else {})


def whole_game(board: Board, rng: Random) -> list[Step]:
    steps, game = [], replay(board)
    while not game.finished:
        path = _choose(game, rng)
        after = (play.trace(game, path) if path else hints.hint(game)).game
        if after.turn > game.turn:
            steps.append(Step(game, path, after))
        game = after
    return steps


def _choose(game: Game, rng: Random) -> list[Cell] | None:
    board, layout, roll = game.board, game.board.layout(game.position), rng.random()
    takes = board.solver.takes(game.position)
    if roll < HINT:
        return None
    if roll < HINT + DECOY:
        seen = sightings(
            board.letters, contacts_in(board.size, [game.position.tiles]), build_trie(board.decoys)
        )
        routes = [sighting.route for sighting in seen]
    elif roll < HINT + DECOY + TOO_EARLY:
        routes = [take.route for take in takes if not take.safe]
    else:
        routes = []
    return layout.path(rng.choice(routes or [take.route for take in takes if take.safe]))
