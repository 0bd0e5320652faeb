"""An order for boards, and the form in which a job stores it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from crumble.engine.answers import Answer
from crumble.engine.board import Difficulty
from crumble.generator import Theme


@dataclass(frozen=True)
class Order:
    theme: Theme
    difficulty: Difficulty
    required: tuple[str, ...] = ()
    seeds: tuple[int, ...] = ()
    any_difficulty: bool = False
    """Whether another difficulty will do, if the words cannot give this one."""
    ruled_decoys: frozenset[str] = frozenset()
    """Words that an editor has ruled not to fit the theme."""
    answers: tuple[Answer, ...] = ()
    """All the entries of a set, placeable or not; or else the theme's words that have clues."""
    whole_list: bool = False
    """Whether the order is for a set, rather than for boards to choose from."""
    no_decoys: bool = False
    """Whether every word on a set's boards is to be free."""

    @staticmethod
    def from_json(values: dict[str, Any]) -> "Order":
        if groups := values.get("groups"):  # a set, as older jobs hold one: the words of each board
            words = dict.fromkeys(word for group in groups for word in group)
            values = values | {"whole_list": True, "answers": [{"written": word} for word in words]}
        return _ORDER.validate_python(values)

    def to_json(self) -> dict[str, Any]:
        return dict(_ORDER.dump_python(self, mode="json"))


_ORDER = TypeAdapter(Order)


def placeable(entries: Iterable[Answer]) -> list[Answer]:
    return [entry for entry in entries if not entry.fault]
