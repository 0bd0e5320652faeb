"""The two closing views: the board with its imagined words filled in, across and then down."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from crumble.loose_ends.rules.board import PLAYING_AREA, Board, BoardWord, Direction, Square, in_playing_area
from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.rules.game import Game
from crumble.loose_ends.rules.tiles import TILE_SET


class Obstacle(StrEnum):
    """Why an imagined letter could never have been placed. The first that applies is given."""

    COMPLETION_ZONE = "completion_zone"
    NO_SUCH_TILE = "no_such_tile"
    """Its word needs more of the letter than the game has: a second Z."""
    LINES_DISAGREE = "lines_disagree"
    """The crossing line imagines another letter there, or could not be explained with this one."""
    USED_UP = "used_up"
    """Every tile with that letter is on the board, or needed earlier in the word."""


class ImaginedLetter(NamedTuple):
    square: Square
    letter: str
    obstacle: Obstacle | None


class EndView(NamedTuple):
    words: tuple[BoardWord, ...]
    letters: tuple[ImaginedLetter, ...]
    """The letters of those words that are not tiles."""


def end_view(game: Game, direction: Direction, explainer: Explainer) -> EndView:
    """Every line in one direction, as the last player to add to it explained it."""
    words = _standing(game, direction)
    crossing: dict[Square, str] = {}
    for word in _standing(game, direction.crossing):
        crossing |= word.letters
    letters = [letter for word in words for letter in _imagined(word, game.board, crossing, explainer)]
    return EndView(words, tuple(letters))


def _standing(game: Game, direction: Direction) -> tuple[BoardWord, ...]:
    return tuple(word for line in PLAYING_AREA for word in game.standing_words(direction, line))


def _imagined(
    word: BoardWord, board: Board, crossing: dict[Square, str], explainer: Explainer
) -> Iterator[ImaginedLetter]:
    unplaced = TILE_SET - Counter(board.tiles)
    in_word = Counter(letter for square, letter in word.letters.items() if board.has_tile(square))
    other_way = word.direction.crossing
    for square, letter in word.letters.items():
        if board.has_tile(square):
            continue
        in_word[letter] += 1
        fitting = explainer.letters_that_fit(board.line(other_way, square))[other_way.locate(square)[1]]
        obstacle = None
        if not in_playing_area(square):
            obstacle = Obstacle.COMPLETION_ZONE
        elif in_word[letter] > TILE_SET[letter]:
            obstacle = Obstacle.NO_SUCH_TILE
        elif crossing.get(square, letter) != letter or letter not in fitting:
            obstacle = Obstacle.LINES_DISAGREE
        elif not unplaced[letter]:
            obstacle = Obstacle.USED_UP
        else:
            unplaced[letter] -= 1
        yield ImaginedLetter(square, letter, obstacle)
