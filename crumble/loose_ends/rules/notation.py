"""Deals and moves as short lines of text, for storing. Games in progress depend on this form: only add to it.

deal     2 QAHE… TSEA…                 seats, the red bag, the white bag
tile     A 8,9 JAM:across:8,8          letter, square, then each word with its direction and first square
pass     pass
swap     swap ETQS…                    the white bag afterwards
"""

from crumble.loose_ends.rules.board import BoardWord, Direction, Square
from crumble.loose_ends.rules.game import Move, Pass, Place
from crumble.loose_ends.rules.tiles import Deal


def write_deal(deal: Deal) -> str:
    return f"{deal.seats} {deal.red} {deal.white}"


def read_deal(text: str) -> Deal:
    seats, red, white = text.split(" ")
    return Deal(int(seats), red, white)


def write_move(move: Move) -> str:
    if isinstance(move, Pass):
        return "pass" if move.white is None else f"swap {move.white}"
    words = [f"{word.text}:{word.direction}:{_write_square(word.start)}" for word in move.words]
    return " ".join([move.letter, _write_square(move.square), *words])


def read_move(text: str) -> Move:
    match text.split(" "):
        case ["pass"]:
            return Pass()
        case ["swap", white]:
            return Pass(white)
        case [letter, square, *words]:
            return Place(_read_square(square), letter, tuple(map(_read_word, words)))
    raise ValueError(f"Not a stored move: {text!r}")


def _read_word(text: str) -> BoardWord:
    letters, direction, start = text.split(":")
    return BoardWord(letters, _read_square(start), Direction(direction))


def _write_square(square: Square) -> str:
    return f"{square[0]},{square[1]}"


def _read_square(text: str) -> Square:
    row, column = text.split(",")
    return int(row), int(column)
