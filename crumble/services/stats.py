"""A player's own figures, derived from their games each time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from crumble.days.streaks import streaks
from crumble.engine.board import Difficulty
from crumble.engine.scoring import PERFECT_SCORE, POSSIBLE_SCORES
from crumble.rounding import round_half_up
from crumble.services.archive_browsing import entries_for
from crumble.services.site import Site, Visitor
from crumble.storage.history import Entry, State


@dataclass(frozen=True)
class Totals:
    played: int
    finished: int
    average: float | None
    clean: int

    @classmethod
    def of(cls, played: Sequence[Entry]) -> "Totals":
        scores = [entry.score for entry in played if entry.score is not None]
        average = round_half_up(fmean(scores), 1) if scores else None
        return cls(len(played), len(scores), average, scores.count(PERFECT_SCORE))


@dataclass(frozen=True)
class Stats:
    today: date
    totals: Totals
    by_difficulty: dict[Difficulty, Totals]
    scores: dict[int, int]
    """How many games finished with each possible score, highest first."""
    current_streak: int
    best_streak: int
    earned: set[date]
    """The days that count towards a streak."""
    voided: set[date]
    unfinished: list[Entry]
    """Newest first."""


def summarise(entries: Sequence[Entry], today: date) -> Stats:
    played = [entry for entry in entries if entry.begun and not entry.voided]
    earned = {entry.day for entry in played if entry.begun_on_its_day and entry.state is State.FINISHED}
    voided = {entry.day for entry in entries if entry.voided}
    scores = Counter(entry.score for entry in played)
    current, best = streaks(earned, voided, today)
    return Stats(
        today=today,
        totals=Totals.of(played),
        by_difficulty={
            difficulty: Totals.of([entry for entry in played if entry.difficulty is difficulty])
            for difficulty in Difficulty
        },
        scores={score: scores[score] for score in reversed(POSSIBLE_SCORES)},
        current_streak=current,
        best_streak=best,
        earned=earned,
        voided=voided,
        unfinished=[entry for entry in reversed(played) if entry.state is State.STARTED],
    )


async def stats_for(site: Site, visitor: Visitor) -> Stats:
    return summarise(await entries_for(site, visitor), site.today(visitor))
