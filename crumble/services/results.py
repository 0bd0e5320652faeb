"""A finished game's result, beside how everyone else did."""

from dataclasses import dataclass

from crumble.engine.result import Step, dodged_decoys, steps_of, twists_of
from crumble.engine.scoring import PERFECT_SCORE, POSSIBLE_SCORES
from crumble.errors import NotFound
from crumble.services.play import Sitting
from crumble.services.site import Site
from crumble.storage import tallies

# With fewer, the figures would say little, and much about particular people.
SMALLEST_CROWD = 5


@dataclass(frozen=True)
class Crowd:
    finishers: int
    scores: dict[int, int]
    """How many finished with each score."""
    clean_share: float
    most_traced_decoy: str | None
    most_traced_by: int


@dataclass(frozen=True)
class Result:
    score: int
    steps: list[Step]
    fell_for: list[str]
    dodged: list[str]
    crowd: Crowd | None
    shown: bool
    """Whether the player asked to be shown the rest."""
    note: str
    """What the board's editor has to say, if anything."""
    twists: dict[str, str]
    """Each answer as written, with its twist. It is empty if the board has none."""


async def result_of(site: Site, sitting: Sitting) -> Result:
    game = sitting.game
    if not game.finished:
        raise NotFound("There is no result until the game is finished.")
    figures = await site.database.peek(lambda db: tallies.figures(db, sitting.published.id))
    crowd = _crowd(figures, game.board.decoys)
    fell_for, dodged = list(game.charged), dodged_decoys(game)
    last_word = game.board.note, twists_of(game)
    return Result(game.score, steps_of(game), fell_for, dodged, crowd, game.shown, *last_word)


def _crowd(figures: tallies.Figures, decoys: frozenset[str]) -> Crowd | None:
    if figures.finishers < SMALLEST_CROWD:
        return None
    still_decoys = (pair for pair in figures.decoys.most_common() if pair[0] in decoys)
    decoy, traced_by = next(still_decoys, (None, 0))
    scores = {score: figures.scores[score] for score in POSSIBLE_SCORES}
    return Crowd(figures.finishers, scores, scores[PERFECT_SCORE] / figures.finishers, decoy, traced_by)
