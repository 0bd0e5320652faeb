"""Making boards for an archive's days, on every core, so that none repeats the days around it."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from datetime import date
from random import Random

from crumble import lexicon
from crumble.archive.theme_choice import choose_themes
from crumble.days.numbering import FIRST_DAY, days_between
from crumble.days.repeats import ANSWER_GAP
from crumble.days.rotation import due_difficulty
from crumble.engine.board import WORD_COUNTS, Board
from crumble.errors import Refusal
from crumble.generator import CANDIDATE_LIMIT, Theme, generate

MAX_YEARS = 10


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
    return choose_themes([day for day in days_between(FIRST_DAY, until) if day not in archive], themes, taken)


def make_days(plan: Mapping[date, Theme], archive: Mapping[date, Board]) -> Iterator[tuple[date, Board]]:
    """A board for each planned day, to stand in the archive in place of any that it has."""
    boards = {day: board for day, board in archive.items() if day not in plan}
    with ProcessPoolExecutor() as workers:
        for wave in _waves(plan):
            themes = [plan[day] for day in wave]
            same_theme = [_other_uses(day, plan[day], boards) for day in wave]
            nearby = [[b.words for d, b in boards.items() if _are_near(d, day)] for day in wave]
            for day, board in zip(
                wave, workers.map(_make_day, wave, themes, same_theme, nearby), strict=True
            ):
                boards[day] = board
                yield day, board


def _other_uses(day: date, theme: Theme, boards: Mapping[date, Board]) -> list[Sequence[str]]:
    """The theme's answers the last time that it came up, and the next time."""
    days = sorted(other for other, board in boards.items() if board.theme == theme.title)
    earlier, later = [other for other in days if other < day], [other for other in days if other > day]
    return [boards[other].words for other in earlier[-1:] + later[:1]]


def _are_near(day: date, other: date) -> bool:
    return abs(day - other).days <= ANSWER_GAP


def _waves(plan: Mapping[date, Theme]) -> list[list[date]]:
    """The days in groups that can be made at once, because no two share a theme or are close together."""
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
    """The best board that can be had: a few short searches for an ideal one, then a long one for any.

    `same_theme` is the answers of the theme's other boards, and `nearby` those of the days around this one.
    """
    difficulty = due_difficulty(day)
    rng = Random(f"{day} {theme.title}")

    def search(withheld: set[str], band: range, limit: int) -> Board:
        narrowed = theme.withholding(withheld.intersection(theme.words).difference(theme.always))
        return generate(
            narrowed, difficulty, lexicon.vocabulary(), rng, required=theme.always, band=band, limit=limit
        )

    # The answers to do without, from the most that we would like down to the least that the rules demand.
    recent = _all_of(nearby)
    to_withhold = [_all_of(same_theme) | recent]
    to_withhold += [_all_but_a_few(same_theme, rng) | recent for _ in range(3)]
    to_withhold.append(_all_but_a_few(same_theme, rng))

    # A review only ever removes decoys, so an ideal board starts in the upper half of its band.
    upper_band = difficulty.band[len(difficulty.band) // 2 :]
    for withheld in to_withhold:
        with suppress(Refusal):
            return search(withheld, upper_band, CANDIDATE_LIMIT // 6)
    try:
        return search(_all_but_a_few(same_theme, rng), difficulty.band, CANDIDATE_LIMIT)
    except Refusal as refusal:
        raise Refusal(
            f"No board could be made for {day}, whose theme is {theme.title!r}.", *refusal.reasons
        ) from None


def _all_of(boards_answers: Sequence[Sequence[str]]) -> set[str]:
    return {word for answers in boards_answers for word in answers}


def _all_but_a_few(boards_answers: Sequence[Sequence[str]], rng: Random) -> set[str]:
    """Each board's answers, less a few picked at random: at most half of any board that follows it."""
    may_return = min(WORD_COUNTS) // 2
    return _all_of([rng.sample(answers, len(answers) - may_return) for answers in boards_answers])
