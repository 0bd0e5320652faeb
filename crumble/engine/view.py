"""What a player may see of a game. Once it is finished, `result.py` shows them the rest."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256

from crumble.engine.game import Game, Move, Verdict
from crumble.engine.grid import Cell
from crumble.engine.hints import cost_of_rest, numbered_tiles, words_with_hidden_numbers


class SlotState(StrEnum):
    LIT = "lit"
    SCATTERED = "scattered"
    FOUND = "found"


@dataclass(slots=True)
class Slot:
    length: int
    state: SlotState
    word: str | None
    """As it is written."""
    breaks: tuple[int, ...]
    """How many tiles come before each gap between the words of a phrase."""
    clue: str


@dataclass
class View:
    turn: int
    checksum: str
    rows: list[str]
    slots: list[Slot]
    hint: list[Cell]
    hints: int
    decoys: list[str]
    mistakes: int
    score: int
    finished: bool
    ready: list[str]
    hint_waiting: bool
    rest_cost: int
    shown: bool


@lru_cache(maxsize=1024)  # each is sent with one reply, and checked with the next move
def checksum(moves: tuple[Move, ...]) -> str:
    """A short hash of the moves, which tells apart two games at the same turn.

    A hint's word is left out. Otherwise a player could hash guesses until one matched, and so learn it.
    """
    shown = [(None if verdict is Verdict.HINT else word, route) for verdict, word, route in moves]
    return sha256(repr(shown).encode()).hexdigest()[:12]


def ready_words(game: Game) -> list[str]:
    """The words that were answered "not yet", and whose turn has come."""
    return [word for word in sorted(game.held) if game.can_take(word)]


def view(game: Game, *, clues: bool = False) -> View:
    """The game as its player sees it.

    A slot has its clue if `clues` are to be shown, and in any case once the game is finished.
    """
    board, position = game.board, game.position
    layout = board.layout(position)
    lit = {take.word for take in board.solver.takes(position)}

    def slot(word: str) -> Slot:
        answer = board.answers[word]
        clue = answer.clue if clues or not position.words else ""
        if word not in position.words:
            return Slot(len(word), SlotState.FOUND, answer.written, answer.breaks, clue)
        state = SlotState.LIT if word in lit else SlotState.SCATTERED
        return Slot(len(word), state, answer.written if word in game.held else None, answer.breaks, clue)

    return View(
        turn=game.turn,
        checksum=checksum(game.moves),
        rows=layout.rows(board.letters),
        slots=[slot(word) for word in board.slots],
        hint=layout.path(numbered_tiles(game)),
        hints=game.hints,
        decoys=list(game.charged),
        mistakes=game.mistakes,
        score=game.score,
        finished=game.finished,
        ready=[board.written(word) for word in ready_words(game)],
        hint_waiting=bool(words_with_hidden_numbers(game)),
        rest_cost=cost_of_rest(game),
        shown=game.shown,
    )
