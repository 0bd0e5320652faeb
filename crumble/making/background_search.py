"""The process that searches for the desk's boards.

It reads one order from standard input, and writes a line of JSON for each board that it finds.
"""

import json
import os
import signal
import sys
from contextlib import suppress
from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from crumble.engine.board import Board
from crumble.errors import Refusal
from crumble.formats.board_values import board_from_values, board_to_values
from crumble.making.board_search import find_board
from crumble.making.orders import Order
from crumble.making.set_search import find_set

NICENESS = 19


_BoardAsValues = Annotated[Board, PlainValidator(board_from_values), PlainSerializer(board_to_values)]
RESULT: TypeAdapter[Board | list[str]] = TypeAdapter(
    Annotated[list[str] | _BoardAsValues, Field(union_mode="left_to_right")]
)
"""A board, or the reasons why there will be no more."""


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C on the server ends this too, with no traceback
    order = Order.from_json(json.load(sys.stdin.buffer))
    try:
        for board in find_set(order) if order.groups else (find_board(order, seed) for seed in order.seeds):
            _send(board)
    except Refusal as refusal:
        _send(refusal.reasons)


def _send(result: Board | list[str]) -> None:
    os.write(sys.stdout.fileno(), RESULT.dump_json(result) + b"\n")


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # the server has gone
        main()
