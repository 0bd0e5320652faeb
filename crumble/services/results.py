"""What a player sees once their game is over: their moves, the decoys, and how everyone did."""

from dataclasses import dataclass

from crumble.engine.game import Game, Verdict
from crumble.engine.grid import Cell, settle
from crumble.engine.scoring import PERFECT_SCORE, POSSIBLE_SCORES
from crumble.errors import NotFound
from crumble.services.play import Sitting
from crumble.services.site import Site
from crumble.storage import tallies

# With fewer, the figures would say little, and much about particular people.
SMALLEST_CROWD = 5


@dataclass(frozen=True)
class Step:
    verdict: Verdict
    word: str
    rows: list[str]
    """The board as the move was made."""
    path: list[Cell]
    cost: int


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


async def result_of(site: Site, sitting: Sitting) -> Result:
    game = sitting.game
    if not game.finished:
        raise NotFound("There is no result until the game is finished.")
    figures = await site.database.peek(lambda db: tallies.figures(db, sitting.published.id))
    dodged = sorted(game.board.decoys - set(game.charged))
    return Result(game.score, _steps(game), list(game.charged), dodged, _crowd(figures, game.board.decoys))


def _steps(finished: Game) -> list[Step]:
    board = finished.board
    game, steps = Game(board, board.solver.start), []
    for move in finished.moves:
        before, game = game, game.after(move)
        layout = settle(before.position.tiles)
        forgiven = move.verdict is Verdict.DECOY and move.word not in board.decoys
        verdict = Verdict.FITS_THEME if forgiven else move.verdict
        cost = before.score - game.score
        steps.append(Step(verdict, move.word, layout.rows(board.letters), layout.path(move.route), cost))

    # The last word crumbled by itself, so no move records it.
    end = before.position.after(move.word, move.route)
    word, route, _ = board.solver.takes(end)[0]
    layout = settle(end.tiles)
    return [*steps, Step(Verdict.CLEARED, word, layout.rows(board.letters), layout.path(route), 0)]


def _crowd(figures: tallies.Figures, decoys: frozenset[str]) -> Crowd | None:
    if figures.finishers < SMALLEST_CROWD:
        return None
    still_decoys = (pair for pair in figures.decoys.most_common() if pair[0] in decoys)
    decoy, traced_by = next(still_decoys, (None, 0))
    scores = {score: figures.scores[score] for score in POSSIBLE_SCORES}
    return Crowd(figures.finishers, scores, scores[PERFECT_SCORE] / figures.finishers, decoy, traced_by)
