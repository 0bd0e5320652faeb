"""Hints: numbering, one letter at a time, a word that can be safely taken now."""

from crumble.engine.game import Game, Move, Verdict
from crumble.engine.grid import Route
from crumble.engine.play import Outcome


def hint(game: Game) -> Outcome:
    word = _begun_word(game) or _fresh_word(game)
    count = len(game.numbered.get(word or "", ()))
    if word is None or count == len(word):
        return Outcome(Verdict.NOTHING_TO_HINT, game)
    return Outcome(Verdict.HINT, game.after(Move(Verdict.HINT, word, _route_for(game, word)[: count + 1])))


def numbered_tiles(game: Game) -> Route:
    """The tiles that show a number now, in order."""
    word = _begun_word(game)
    return _route_for(game, word)[: len(game.numbered[word])] if word else ()


def _can_be_taken(game: Game, word: str) -> bool:
    return bool(game.board.solver.safe_routes(game.position, word))


def _begun_word(game: Game) -> str | None:
    return next((word for word in game.numbered if _can_be_taken(game, word)), None)


def _fresh_word(game: Game) -> str | None:
    words = [word for word in game.board.slots if _can_be_taken(game, word)]
    return min(words, key=lambda word: word in game.held, default=None)


def _route_for(game: Game, word: str) -> Route:
    """The safe route that agrees longest with the tiles numbered so far, so that numbers rarely move."""
    numbered = game.numbered.get(word, ())
    return max(
        game.board.solver.safe_routes(game.position, word),
        key=lambda route: [tile == other for tile, other in zip(route, numbered, strict=False)],
    )
