"""A board, and how hard it is."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from crumble.engine.solver import Solver

WORD_LENGTHS = range(4, 8)
WORD_COUNTS = range(6, 9)


class Difficulty(StrEnum):
    GENTLE = "gentle"
    FAIR = "fair"
    TRICKY = "tricky"

    @classmethod
    def of(cls, decoy_count: int) -> "Difficulty":
        if decoy_count <= 8:
            return cls.GENTLE
        return cls.FAIR if decoy_count <= 17 else cls.TRICKY

    @property
    def band(self) -> range:
        """The decoy counts that a generated board aims for, well clear of the next difficulty."""
        return {"gentle": range(3, 8), "fair": range(10, 16), "tricky": range(20, 29)}[self]


@dataclass(frozen=True)
class Board:
    theme: str
    rows: tuple[str, ...]
    words: tuple[str, ...]
    also_fits: frozenset[str] = frozenset()
    decoys: frozenset[str] = frozenset()
    byline: str = ""
    note: str = ""
    """Shown only with the result, so it may give answers away."""

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(len(self.decoys))

    @cached_property
    def letters(self) -> str:
        """The letter on each tile."""
        return "".join(self.rows)

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.letters, self.words)

    @cached_property
    def slots(self) -> tuple[str, ...]:
        """The words, longest first. Ties go by a hash of all the answers, which a player cannot work out."""
        secret = " ".join(sorted(self.words))
        return tuple(sorted(self.words, key=lambda w: (-len(w), sha256(f"{secret}:{w}".encode()).digest())))

    def mirrored(self) -> "Board":
        """Flipped left to right. Tiles fall the same way in a mirror, so every verdict stays the same."""
        return replace(self, rows=tuple(row[::-1] for row in self.rows))

    def forgiving(self, words: Iterable[str]) -> "Board":
        """The same board with some decoys ruled to fit after all."""
        forgiven = self.decoys.intersection(words)
        return replace(self, decoys=self.decoys - forgiven, also_fits=self.also_fits | forgiven)
