"""An order for boards, and the form in which a job stores it."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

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
    groups: tuple[tuple[str, ...], ...] = ()
    """The words of each board, if the order is for a set rather than for boards to choose from."""
    no_decoys: bool = False
    """Whether every word on a set's boards is to be free."""

    @staticmethod
    def from_json(values: dict[str, Any]) -> "Order":
        return _ORDER.validate_python(values)

    def to_json(self) -> dict[str, Any]:
        return dict(_ORDER.dump_python(self, mode="json"))


_ORDER = TypeAdapter(Order)
