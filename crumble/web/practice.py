"""Practice on any board, for the demo and play-tests: the real page and judge, with nothing stored."""

from typing import Any

from fastapi import Request
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse

from crumble.engine import hints, play
from crumble.engine.board import Board
from crumble.services.moves import OutOfTurn
from crumble.services.practice import practice_game
from crumble.web.game_replies import MoveReply, game_reply, move_reply
from crumble.web.rendering import page
from crumble.web.routes.games import SentPath

MAX_HISTORY = 200


class PracticeRequest(BaseModel):
    history: list[SentPath | None] = Field(max_length=MAX_HISTORY, description="The moves that took a turn.")
    path: SentPath | None = Field(description="The new move. Here and in `history`, null is a hint.")
    show_rest: bool = Field(default=False, description="Be shown the rest, in place of the new move.")


def practice_move(board: Board, sent: PracticeRequest) -> MoveReply:
    sitting = practice_game(board, sent.history)
    if sitting.game.finished:
        raise OutOfTurn("This game is finished.", sitting)
    game = sitting.game
    if sent.show_rest:
        return move_reply(sitting, hints.show_rest(game))
    return move_reply(sitting, hints.hint(game) if sent.path is None else play.trace(game, sent.path))


def practice_page(
    request: Request, board: Board, endpoint: str, template: str, **context: Any
) -> HTMLResponse:
    """`endpoint` is a POST route that answers a PracticeRequest with `practice_move`."""
    sitting = practice_game(board)
    return page(request, template, game=game_reply(sitting), endpoint=endpoint, **context)
