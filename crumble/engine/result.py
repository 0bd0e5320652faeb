"""What a player may see once their game is finished: every move, and the decoys that they never met."""

from dataclasses import dataclass

from crumble.engine.game import Game, Verdict, replay
from crumble.engine.grid import Cell, settle


@dataclass(frozen=True)
class Step:
    verdict: Verdict
    word: str
    rows: list[str]
    """The board as the move was made."""
    path: list[Cell]
    cost: int


def dodged_decoys(finished: Game) -> list[str]:
    return sorted(finished.board.decoys - set(finished.charged))


def steps_of(finished: Game) -> list[Step]:
    board = finished.board
    game, steps = replay(board), []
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
