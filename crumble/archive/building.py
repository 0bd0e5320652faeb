"""Making the boards of an archive, on every core, so that each sits well among the days around it."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

from crumble import lexicon
from crumble.archive.board_file import write_board
from crumble.archive.calendar import FIRST_DAY, days_between, due_difficulty
from crumble.archive.schedule import schedule
from crumble.archive.shipped import board_path, shipped_board, shipped_days
from crumble.engine.board import WORD_COUNTS, Board
from crumble.errors import Refusal
from crumble.generator import CANDIDATE_LIMIT, Theme, generate

ANSWER_GAP = 7
"""An answer does not return within this many days, unless its theme cannot do without it."""
MAX_YEARS = 10


def load_archive(folder: Path) -> dict[date, Board]:
    return {day: shipped_board(day, folder) for day in shipped_days(folder)}


def save_board(day: date, board: Board, folder: Path) -> None:
    path = board_path(day, folder)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Moved into place whole, so that a run that is stopped leaves no half-written day.
    draft = path.with_suffix(".part")
    draft.write_text(write_board(board, day), encoding="utf-8", newline="\n")
    draft.replace(path)


def plan_missing_days(
    archive: Mapping[date, Board], themes: Sequence[Theme], until: date
) -> dict[date, Theme]:
    """A theme for each day from board 1 to `until` that has no board."""
    if (until - max(archive, default=FIRST_DAY)).days > 366 * MAX_YEARS:
        raise Refusal(f"One run adds at most {MAX_YEARS} years to the archive. Choose a day before {until}.")
    by_title = {theme.title: theme for theme in themes}
    taken = {
        day: by_title.get(board.theme, Theme(board.theme, board.words)) for day, board in archive.items()
    }
    return schedule([day for day in days_between(FIRST_DAY, until) if day not in archive], themes, taken)


def make_days(plan: Mapping[date, Theme], archive: Mapping[date, Board]) -> Iterator[tuple[date, Board]]:
    """A board for each planned day, to stand in the archive in place of any that it has."""
    boards = {day: board for day, board in archive.items() if day not in plan}
    with ProcessPoolExecutor() as workers:
        for wave in _waves(plan):
            themes = [plan[day] for day in wave]
            same_theme = [_other_outings(day, plan[day], boards) for day in wave]
            nearby = [[b.words for d, b in boards.items() if _are_near(d, day)] for day in wave]
            for day, board in zip(
                wave, workers.map(_make_day, wave, themes, same_theme, nearby), strict=True
            ):
                boards[day] = board
                yield day, board


def _other_outings(day: date, theme: Theme, boards: Mapping[date, Board]) -> list[Sequence[str]]:
    """The theme's answers the last time that it came up, and the next time."""
    days = sorted(other for other, board in boards.items() if board.theme == theme.title)
    earlier, later = [other for other in days if other < day], [other for other in days if other > day]
    return [boards[other].words for other in earlier[-1:] + later[:1]]


def _are_near(day: date, other: date) -> bool:
    return abs(day - other).days <= ANSWER_GAP


def _waves(plan: Mapping[date, Theme]) -> list[list[date]]:
    """The days in groups that can be made at once, as none of a group has any bearing on another."""
    waves: list[list[date]] = []
    for day in sorted(plan):
        for wave in waves:
            if not any(_are_near(day, other) or plan[day].title == plan[other].title for other in wave):
                wave.append(day)
                break
        else:
            waves.append([day])
    return waves


def _make_day(
    day: date, theme: Theme, same_theme: Sequence[Sequence[str]], nearby: Sequence[Sequence[str]]
) -> Board:
    """All-new answers and the upper half of the band if they can be had; otherwise what the rules demand."""
    difficulty, rng = due_difficulty(day), Random(f"{day} {theme.title}")
    # Reading only ever removes decoys, so a board starts with some to spare.
    upper_band = difficulty.band[len(difficulty.band) // 2 :]
    recent = {word for words in nearby for word in words}

    def search(withheld: set[str], band: range, limit: int) -> Board:
        narrowed = theme.withholding(withheld.intersection(theme.words))
        return generate(narrowed, difficulty, lexicon.vocabulary(), rng, band=band, limit=limit)

    def all_but_half() -> set[str]:
        may_return = min(WORD_COUNTS) // 2
        return {word for words in same_theme for word in rng.sample(words, len(words) - may_return)}

    used = {word for words in same_theme for word in words}
    for withheld in (used | recent, *(all_but_half() | recent for _ in range(3)), all_but_half()):
        with suppress(Refusal):
            return search(withheld, upper_band, CANDIDATE_LIMIT // 6)
    try:
        return search(all_but_half(), difficulty.band, CANDIDATE_LIMIT)
    except Refusal as refusal:
        raise Refusal(
            f"No board could be made for {day}, whose theme is {theme.title!r}.", *refusal.reasons
        ) from None
