"""What a player may see once their game is finished: every move, and the decoys that they never met."""

from dataclasses import dataclass

from crumble.engine.board import Board
from crumble.engine.game import Game, Move, Verdict, replay
from crumble.engine.grid import Cell
from crumble.engine.solver import Position


@dataclass(frozen=True)
class Step:
    verdict: Verdict
    word: str
    """As it is written."""
    rows: list[str]
    """The board as the move was made."""
    path: list[Cell]
    cost: int


def dodged_decoys(finished: Game) -> list[str]:
    return sorted(finished.board.decoys - set(finished.charged))


def twists_of(finished: Game) -> dict[str, str]:
    answers = [finished.board.answers[word] for word in finished.board.slots]
    return {each.written: each.twist for each in answers} if any(each.twist for each in answers) else {}


def steps_of(finished: Game) -> list[Step]:
    """The player's own moves, and then one `shown` step for each word that they were shown."""
    board = finished.board
    game, steps, showing = replay(board), [], False
    score_at_last_step = game.score
    for move in finished.moves:
        before, game = game, game.after(move)
        showing = showing or move.verdict is Verdict.SHOWN
        if showing and move.verdict is not Verdict.CLEARED:
            continue  # a shown word's step bears the cost of its hints
        forgiven = move.verdict is Verdict.DECOY and move.word not in board.decoys
        verdict = Verdict.SHOWN if showing else Verdict.FITS_THEME if forgiven else move.verdict
        cost, score_at_last_step = score_at_last_step - game.score, game.score
        steps.append(_step(board, before.position, move._replace(verdict=verdict), cost))

    # The last word crumbled by itself, so no move records it, unless it was the board's only word.
    end = before.position.after(move.word, move.route)
    if not end.words:
        return steps
    word, route, _ = board.solver.takes(end)[0]
    return [*steps, _step(board, end, Move(steps[-1].verdict, word, route), 0)]


def _step(board: Board, position: Position, move: Move, cost: int) -> Step:
    layout = board.layout(position)
    return Step(
        move.verdict, board.written(move.word), layout.rows(board.letters), layout.path(move.route), cost
    )
