"""Short ways to set up a game."""

from random import Random

from crumble.loose_ends.rules.board import Board
from crumble.loose_ends.rules.computer import Strength, computer_move
from crumble.loose_ends.rules.game import Game, replay
from crumble.loose_ends.rules.play import place
from crumble.loose_ends.rules.tiles import new_deal


def position(*rows, at=(8, 8), racks=("AEIL", "MSTZ"), red="", white=""):
    """A game with these rows of tiles, whose top left corner is at the given square."""
    board = Board()
    for row, letters in enumerate(rows, at[0]):
        for column, letter in enumerate(letters, at[1]):
            board = board.with_tile((row, column), letter)
    return Game(racks, red, white, board)


def put(game, letter, square, explainer, typed=None):
    return game.after(place(game, game.to_move, square, letter, explainer, typed))


def words_of(game):
    return [word.text for word in game.history[-1].placed.words]


def play_out(seed, seats, explainer):
    """The deal, the moves and every position of a game between computer players."""
    rng = Random(seed)
    deal = new_deal(seats, rng)
    moves, games = [], [replay(deal)]
    while not games[-1].finished:
        strength = Strength.EASY if games[-1].to_move else Strength.MEDIUM
        moves.append(computer_move(games[-1], strength, explainer, rng))
        games.append(games[-1].after(moves[-1]))
    return deal, moves, games
