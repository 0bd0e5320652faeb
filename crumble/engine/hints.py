"""Hints: numbering, one letter at a time, a word that can be safely taken now. Or all the hints at once."""

from crumble.engine.game import Game, Move, Verdict
from crumble.engine.grid import Route
from crumble.engine.play import Outcome
from crumble.engine.scoring import LOWEST_SCORE, score_for


def hint(game: Game) -> Outcome:
    word = _word_to_hint(game)
    hints = _hints_left(game, word) if word else []
    if not hints:
        return Outcome(Verdict.NOTHING_TO_HINT, game)
    return Outcome(Verdict.HINT, game.after(hints[0]))


def show_rest(game: Game) -> Outcome:
    """Finish the game with the very moves of a player who takes every hint and follows it."""
    game = game.after(Move(Verdict.SHOWN, "", ()))
    while word := _word_to_hint(game):
        game = _number_and_take(game, word)
    return Outcome(Verdict.SHOWN, game)


def cost_of_rest(game: Game) -> int:
    """The points that `show_rest` would take. Every reply says this, so it stops once the answer is known."""
    unnumbered = [len(word) - len(game.numbered.get(word, ())) for word in game.position.words]
    fewest_hints = sum(unnumbered) - max(unnumbered, default=0)  # one word, the last, needs none
    if score_for(game.mistakes + fewest_hints) == LOWEST_SCORE:
        return game.score - LOWEST_SCORE
    ending = game
    while ending.score > LOWEST_SCORE and (word := _word_to_hint(ending)):
        ending = _number_and_take(ending, word)
    return game.score - ending.score


def numbered_tiles(game: Game) -> Route:
    """The tiles that show a number now, in order."""
    word = _begun_word(game)
    return _route_for(game, word)[: len(game.numbered[word])] if word else ()


def words_with_hidden_numbers(game: Game) -> set[str]:
    """The words left whose numbers have been paid for, but must wait for their turn."""
    return (game.numbered.keys() & game.position.words) - {_begun_word(game)}


def _word_to_hint(game: Game) -> str | None:
    return _begun_word(game) or _fresh_word(game)


def _hints_left(game: Game, word: str) -> list[Move]:
    route, numbered = _route_for(game, word), len(game.numbered.get(word, ()))
    return [Move(Verdict.HINT, word, route[: place + 1]) for place in range(numbered, len(word))]


def _number_and_take(game: Game, word: str) -> Game:
    return game.after(*_hints_left(game, word), Move(Verdict.CLEARED, word, _route_for(game, word)))


def _begun_word(game: Game) -> str | None:
    return next((word for word in game.numbered if game.can_take(word)), None)


def _fresh_word(game: Game) -> str | None:
    words = [word for word in game.board.slots if game.can_take(word)]
    return min(words, key=lambda word: word in game.held, default=None)


def _route_for(game: Game, word: str) -> Route:
    """The safe route that agrees longest with the tiles numbered so far, so that numbers rarely move."""
    numbered = game.numbered.get(word, ())
    return max(
        game.board.solver.safe_routes(game.position, word),
        key=lambda route: [tile == other for tile, other in zip(route, numbered, strict=False)],
    )
