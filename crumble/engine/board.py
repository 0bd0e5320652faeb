"""A board, and how hard it is."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from crumble.engine.answers import Answer
from crumble.engine.grid import Layout, Size, settle, tiles_in
from crumble.engine.solver import Position, Solver

WORD_LENGTHS = range(4, 8)
"""Of an answer on the calendar, and of a decoy anywhere."""
MOST_ANSWERS = 8
WORD_COUNTS = range(6, MOST_ANSWERS + 1)
"""On the calendar."""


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
    """From the top, all of one length, with a dot for an empty cell."""
    words: tuple[str, ...]
    """The answers, as tiles."""
    also_fits: frozenset[str] = frozenset()
    decoys: frozenset[str] = frozenset()
    byline: str = ""
    note: str = ""
    """Shown only with the result, so it may give answers away."""
    annotated: tuple[Answer, ...] = ()
    """The answers that are more than their tiles. Set it by `with_answers`, and read it by `answers`."""
    near: frozenset[str] = frozenset()
    """Those of `also_fits` that nobody has said to fit. They are free just in case."""

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(len(self.decoys))

    @cached_property
    def letters(self) -> str:
        """The letter on each tile."""
        return "".join(self.rows)

    @cached_property
    def size(self) -> Size:
        return Size(len(self.rows), max(map(len, self.rows), default=0))

    @cached_property
    def start(self) -> Position:
        return Position(tiles_in(self.letters), frozenset(self.words))

    def layout(self, position: Position) -> Layout:
        return settle(self.size, position.tiles)

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.size, self.letters, self.words)

    def solve(self, budget: int) -> Solver:
        """Make the solver now, or raise OutOfBudget if that takes more paths than this."""
        vars(self)["solver"] = Solver(self.size, self.letters, self.words, budget)
        return self.solver

    @cached_property
    def answers(self) -> dict[str, Answer]:
        """Each word, with how it is written and its clue."""
        annotated = {answer.tiles: answer for answer in self.annotated}
        return {word: annotated.get(word) or Answer(word) for word in self.words}

    def written(self, word: str) -> str:
        """Some tiles as a player is shown them: an answer as it was written, and any others as they are."""
        return self.answers[word].written if word in self.answers else word

    @property
    def written_words(self) -> list[str]:
        return [answer.written for answer in self.answers.values()]

    @property
    def has_clues(self) -> bool:
        return any(answer.clue for answer in self.annotated)

    def with_answers(self, answers: Iterable[Answer]) -> "Board":
        """The same board, with the written form and clue of each of these answers that it holds."""
        known = self.answers | {answer.tiles: answer for answer in answers}
        return replace(
            self, annotated=tuple(known[word] for word in self.words if known[word] != Answer(word))
        )

    def in_small_letters(self) -> "Board":
        """The same board with its answers lowered, if they were typed all in capitals."""
        if any(ch.islower() and ch not in self.letters for ch in "".join(self.written_words)):
            return self
        return self.with_answers(
            replace(each, written=each.written.lower(), twist=each.twist.lower())
            for each in self.answers.values()
        )

    @cached_property
    def slots(self) -> tuple[str, ...]:
        """The words, longest first. Ties go by a hash of all the answers, which a player cannot work out."""
        secret = " ".join(sorted(self.words))
        return tuple(sorted(self.words, key=lambda w: (-len(w), sha256(f"{secret}:{w}".encode()).digest())))

    def mirrored(self) -> "Board":
        """The board flipped left to right. Tiles fall the same way in a mirror, so no verdict changes."""
        return replace(self, rows=tuple(row[::-1] for row in self.rows))

    def forgiving(self, words: Iterable[str]) -> "Board":
        """The same board with some decoys, or near words, ruled to fit after all."""
        fitting = (self.decoys | self.near).intersection(words)
        return replace(
            self, decoys=self.decoys - fitting, also_fits=self.also_fits | fitting, near=self.near - fitting
        )

    def sparing(self, words: Iterable[str]) -> "Board":
        """The same board with some decoys made free, although nobody has said that they fit."""
        spared = self.decoys.intersection(words)
        return replace(self.forgiving(spared), near=self.near | spared)

    def charging(self, words: Collection[str]) -> "Board":
        """The same board with some words ruled to be decoys."""
        return replace(
            self,
            decoys=self.decoys.union(words),
            also_fits=self.also_fits.difference(words),
            near=self.near.difference(words),
        )
