"""A player's own figures, derived from their games each time."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from sqlalchemy import Connection

from crumble.days.midnight import last_live_day
from crumble.days.streaks import streaks
from crumble.engine.board import Difficulty
from crumble.engine.scoring import PERFECT_SCORE, POSSIBLE_SCORES
from crumble.rounding import round_half_up
from crumble.services.site import Site, Visitor
from crumble.storage import blank_days, boards, history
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
    unfinished: list[Entry]
    """Newest first."""
    void_reasons: Mapping[date, str]
    """The editor's reason for each voided day, which may be empty."""
    voided_games: set[date]
    """The voided days that the player began."""
    blank: Set[date]
    """The days that had no board to play."""


def _earned(entries: Sequence[Entry]) -> set[date]:
    finished = [entry for entry in entries if entry.state is State.FINISHED and not entry.voided]
    return {entry.day for entry in finished if entry.begun_on_its_day}


def summarise(entries: Sequence[Entry], today: date, voids: Mapping[date, str], blank: Set[date]) -> Stats:
    """A player's figures, from the boards that they have begun.

    `voids` has each voided day's reason, and covers a day whose board has since been withdrawn.
    """
    played = [entry for entry in entries if entry.begun and not entry.voided]
    earned = _earned(entries)
    scores = Counter(entry.score for entry in played)
    current, best = streaks(earned, voids.keys(), today, blank)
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
        unfinished=[entry for entry in reversed(played) if entry.state is State.STARTED],
        void_reasons=voids,
        voided_games={entry.day for entry in entries if entry.begun and entry.voided},
        blank=blank,
    )


async def stats_for(site: Site, visitor: Visitor) -> Stats:
    today = site.today(visitor)

    def gather(connection: Connection) -> Stats:
        blank = blank_days.up_to(connection, last_live_day(site.clock()))
        entries = history.begun(connection, visitor.device, blank)
        return summarise(entries, today, boards.voids(connection), blank)

    return await site.database.read(gather)


async def current_streak(site: Site, visitor: Visitor) -> int:
    """Every result shows it, so this reads no more of the calendar than the player's own games span."""
    today = site.today(visitor)

    def gather(connection: Connection) -> int:
        entries, blank = history.begun_and_blank(connection, visitor.device, today)
        return streaks(_earned(entries), boards.voids(connection).keys(), today, blank).current

    return await site.database.read(gather)
