"""Boards and moves in a line of a test."""

import json

from crumble.engine import play
from crumble.engine.board import Board
from crumble.engine.game import replay
from crumble.engine.view import view
from tests.helpers.playing import CASES, paths_for

RECORDED_GAMES = {path.stem: json.loads(path.read_text()) for path in sorted((CASES / "games").iterdir())}


def recorded_board(name):
    file = RECORDED_GAMES[name]["board"]
    lists = frozenset(file["also_fits"]), frozenset(file["decoys"])
    return Board(file["theme"], tuple(file["rows"]), tuple(file["words"]), *lists)


def board_from_values(rows, words, **lists):
    lists = {name: frozenset(text.split()) for name, text in lists.items()}
    return Board("A theme", tuple(rows.split()), tuple(words.split()), **lists)


def trace(game, word):
    return play.trace(game, paths_for(view(game).rows, word)[0])


def after(board, words):
    game = replay(board)
    for word in words.split():
        game = trace(game, word).game
    return game
