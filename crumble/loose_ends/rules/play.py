"""Judging a move. Each function returns the move to store and to give to `Game.after`, or refuses."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from crumble.errors import Refusal
from crumble.loose_ends.rules.board import CENTRE, Board, BoardWord, Direction, Square, in_playing_area
from crumble.loose_ends.rules.explainer import Explainer, Unexplained, Word
from crumble.loose_ends.rules.game import Game, Pass, Place
from crumble.loose_ends.rules.tiles import RACK_SIZE, shuffled
from crumble.loose_ends.rules.typed_words import Misfit, fit_typed_words, runs_without_words


class Option(NamedTuple):
    """A legal move, before any words are chosen for it."""

    square: Square
    letter: str
    cost: int


class LineFault(NamedTuple):
    direction: Direction
    run: BoardWord | None
    """The tiles left without a word; None when a typed word is at fault."""
    reason: str


class WordNeeded(NamedTuple):
    """With this tile on this square, the mover must type a word for the run."""

    square: Square
    letter: str
    run: BoardWord


class LinesRefused(Refusal):
    """The tile's row, its column or both were not explained."""

    def __init__(self, faults: list[LineFault]) -> None:
        super().__init__(*(fault.reason for fault in faults))
        self.faults = faults


def legal_moves(board: Board, rack: Iterable[str], explainer: Explainer) -> Iterator[Option]:
    letters = sorted(set(rack))
    for square in board.open_squares():
        row, column = square
        across = explainer.letters_that_fit(board.rows[row])[column]
        down = explainer.letters_that_fit(board.columns[column])[row]
        cost = board.cost(square)
        yield from [Option(square, letter, cost) for letter in letters if letter in across and letter in down]


def place(
    game: Game,
    seat: int,
    square: Square,
    letter: str,
    explainer: Explainer,
    typed: Mapping[Direction, str] | None = None,
) -> Place:
    """Judge a tile. With `typed`, the mover's own words must explain it; without, words are found."""
    letter = letter.upper()
    if letter not in set(_rack_to_move(game, seat)):
        raise Refusal("That tile is not on your rack.")
    _check_square(game.board, square)
    found = explained(game.board, square, letter, explainer)
    return found if typed is None else _explained_by_mover(game, square, letter, explainer, typed)


def words_needed(game: Game, rack: str, explainer: Explainer) -> list[WordNeeded]:
    """For each tile on each open square, every run that would have no word if nothing were typed."""
    needed = []
    for square, direction in product(game.board.open_squares(), Direction):
        number, offset = direction.locate(square)
        line, standing = game.board.line(direction, square), _standing(game, direction, number)
        for letter in sorted(set(rack)):
            for run in _runs_without_words(line[:offset] + letter + line[offset + 1 :], standing, explainer):
                needed.append(WordNeeded(square, letter, _on_board(run, direction, square)))
    return needed


def pass_turn(game: Game, seat: int, explainer: Explainer, rng: Random) -> Pass:
    rack = _rack_to_move(game, seat)
    if any(legal_moves(game.board, rack, explainer)):
        raise Refusal("You have a move, so you cannot pass.")
    if not game.red and not game.white:
        return Pass()
    undrawn = game.white[max(0, RACK_SIZE - len(game.red)) :]
    return Pass(shuffled(undrawn + rack, rng))


def explained(board: Board, square: Square, letter: str, explainer: Explainer) -> Place:
    """The tile with the best words for its row and column, or LinesRefused."""
    board = board.with_tile(square, letter)
    words, faults = [], []
    for direction in Direction:
        result = explainer.explain(board.line(direction, square))
        if isinstance(result, Unexplained):
            reason = f"The {direction.line_name} cannot be explained: no word fits {result.run.text} there."
            faults.append(LineFault(direction, _on_board(result.run, direction, square), reason))
        else:
            words += [_on_board(word, direction, square) for word in result.words]
    if faults:
        raise LinesRefused(faults)
    return Place(square, letter, tuple(words))


def _explained_by_mover(
    game: Game, square: Square, letter: str, explainer: Explainer, typed: Mapping[Direction, str]
) -> Place:
    board = game.board.with_tile(square, letter)
    words, faults = [], []
    for direction in Direction:
        line, text = board.line(direction, square), typed.get(direction, "")
        standing = _standing(game, direction, direction.locate(square)[0])
        try:
            fitted = fit_typed_words(line, text, standing, explainer, direction.line_name)
        except Misfit as misfit:
            run = _on_board(misfit.run, direction, square) if misfit.run else None
            faults.append(LineFault(direction, run, str(misfit)))
        else:
            words += [_on_board(word, direction, square) for word in fitted]
    if faults:
        raise LinesRefused(faults)
    return Place(square, letter, tuple(words))


def _standing(game: Game, direction: Direction, number: int) -> tuple[str, ...]:
    return tuple(word.text for word in game.standing_words(direction, number))


@lru_cache(maxsize=4096)
def _runs_without_words(line: str, standing: tuple[str, ...], explainer: Explainer) -> tuple[Word, ...]:
    """The runs that need a word. Cached, because a move changes two lines, and each turn asks about all."""
    return tuple(runs_without_words(line, standing, explainer))


def _rack_to_move(game: Game, seat: int) -> str:
    if game.finished:
        raise Refusal("This game is over.")
    if seat != game.to_move:
        raise Refusal("It is not your turn.")
    return game.racks[seat]


def _check_square(board: Board, square: Square) -> None:
    if square in board.open_squares():
        return
    if not board.has_tile(CENTRE):
        raise Refusal("The first tile goes on the centre square.")
    if not in_playing_area(square):
        raise Refusal("Only imagined letters may go outside the playing area.")
    if board.has_tile(square):
        raise Refusal("That square already has a tile.")
    raise Refusal("A tile must go directly beside another tile.")


def _on_board(word: Word, direction: Direction, through: Square) -> BoardWord:
    line, _ = direction.locate(through)
    return BoardWord(word.text, direction.square(line, word.start), direction)
