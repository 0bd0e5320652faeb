"""The steps of the rules page. The engine draws every board in them, and makes the refusal."""

from typing import NamedTuple

from pydantic import BaseModel

from crumble.loose_ends.routes import replies
from crumble.loose_ends.rules import example
from crumble.loose_ends.rules.board import Direction, Square
from crumble.loose_ends.rules.closing_views import end_view
from crumble.loose_ends.rules.explainer import Explainer
from crumble.loose_ends.rules.game import Game
from crumble.loose_ends.rules.play import LinesRefused, explained


class Step(NamedTuple):
    turn: int
    title: str
    caption: str
    tried: tuple[Square, str] | None = None
    dead: Square | None = None
    ending: Direction | None = None


class StepPicture(BaseModel):
    rows: list[str]
    open_squares: list[replies.OpenSquare]
    last: replies.PlacedReply | None
    tried: tuple[Square, str] | None
    faults: list[replies.FaultReply]
    dead: Square | None
    ending: replies.EndingReply | None
    racks: tuple[str, ...]
    points: tuple[int, ...]


LAST_TURN = len(example.MOVES)
STEPS = [
    Step(0, "Four tiles each", "Each turn you place one tile and draw another. The lowest score wins."),
    Step(1, "Start in the centre", "Player 1 opens with J. A letter on its own needs no word."),
    Step(2, "Have a word in mind", "Each tile goes beside another. JA is no word, but it could become JAM."),
    Step(3, "Nobody is held to it", "Player 1 adds I and imagines JAIL instead. JAM is forgotten."),
    Step(
        3,
        "No word, no move",
        "No word has XJAI in it, so this X is refused. Trying costs nothing: Player 2 thinks again.",
        tried=((8, 7), "X"),
    ),
    Step(4, "Words read down too", "The U makes JU, which could be JUG. In its row it stands alone."),
    Step(5, "Both ways at once", "A tile’s row and column must each be explained: here by UP and APPLE."),
    Step(
        7,
        "Loose letters",
        "Two moves on, D makes ADJUST. In their row, D and K stand apart and need no word.",
    ),
    Step(8, "Words can bridge gaps", "Player 2 adds E and sees DUKE, across the gap between D and K."),
    Step(
        8,
        "Opening a line costs",
        "That E is the first tile in a column marked 1, so Player 2 pays 1. Lines further out cost 2 and 3.",
    ),
    Step(9, "Only the opener pays", "Player 1 puts Z in the same column, and pays nothing."),
    Step(
        9,
        "Imagine freely",
        "QUIZZED starts past the edge, and needs a second Z that the game doesn’t have. Both are allowed.",
    ),
    Step(
        13,
        "A dead square",
        "The crossed square’s row takes only I or U, as in DUKE. Its column takes only N, as in UNAPPEALING. "
        "No tile can go there, and that’s fine.",
        dead=(7, 9),
    ),
    Step(37, "Stuck?", "Much later, Player 2 holds Q, B, M and D, and none of them can go anywhere."),
    Step(38, "Pass and swap", "Only a player with no move may pass. It’s free, and they get a fresh rack."),
    Step(
        LAST_TURN,
        "The count",
        "Nobody can move, so the game ends. Player 2’s last tile costs 3, and Player 1 wins by 9 to 18.",
    ),
    Step(
        LAST_TURN,
        "What might have been",
        "Here are the imagined words, across. Letters on stripes could never have been placed.",
        ending=Direction.ACROSS,
    ),
    Step(LAST_TURN, "And down", "The same tiles, and quite another crossword.", ending=Direction.DOWN),
]


def pictures(explainer: Explainer) -> list[StepPicture]:
    positions = example.positions()
    return [_picture(step, positions[step.turn], explainer) for step in STEPS]


def _picture(step: Step, game: Game, explainer: Explainer) -> StepPicture:
    faults = []
    if step.tried:
        try:
            explained(game.board, *step.tried, explainer)
        except LinesRefused as refusal:
            faults = refusal.faults
    latest = game.history[-1] if game.history and not game.finished else None
    return StepPicture(
        rows=list(game.board.rows),
        open_squares=[] if game.finished else replies.open_squares(game.board),
        last=latest.placed if latest and not step.dead else None,
        tried=step.tried,
        faults=faults,
        dead=step.dead,
        ending=end_view(game, step.ending, explainer) if step.ending else None,
        racks=game.racks,
        points=game.final_count.totals if game.final_count else game.paid,
    )
