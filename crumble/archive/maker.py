"""The process that makes boards for the desk: it reads an order, and writes a line of JSON for each board."""

import json
import os
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from pydantic import TypeAdapter

from crumble import lexicon
from crumble.engine.board import Board, Difficulty
from crumble.errors import Refusal
from crumble.generator import Theme, generate

NICENESS = 19


@dataclass(frozen=True)
class Order:
    theme: Theme
    difficulty: Difficulty
    required: tuple[str, ...] = ()
    seeds: tuple[int, ...] = ()

    @staticmethod
    def from_json(values: dict[str, Any]) -> "Order":
        return _ORDER.validate_python(values)

    def to_json(self) -> dict[str, Any]:
        return dict(_ORDER.dump_python(self, mode="json"))


_ORDER = TypeAdapter(Order)
RESULT: TypeAdapter[Board | list[str]] = TypeAdapter(Board | list[str])
"""A board, or the reasons why there will be no more."""


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C on the server ends this too, with no traceback
    order = Order.from_json(json.load(sys.stdin.buffer))
    try:
        for seed in order.seeds:
            vocabulary, rng = lexicon.vocabulary(), Random(seed)
            _send(generate(order.theme, order.difficulty, vocabulary, rng, required=order.required))
    except Refusal as refusal:
        _send(refusal.reasons)


def _send(result: Board | list[str]) -> None:
    os.write(sys.stdout.fileno(), RESULT.dump_json(result) + b"\n")


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # the server has gone
        main()
