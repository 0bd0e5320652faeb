"""The rules, the scoring and the demo."""

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse

from crumble.engine.scoring import POSSIBLE_SCORES
from crumble.services.demo import demo_board, demo_scenes
from crumble.sharing.codes import read_board_code
from crumble.web.error_replies import ErrorReply
from crumble.web.game_replies import MoveReply
from crumble.web.practice import PracticeRequest, practice_move, practice_page
from crumble.web.rendering import page
from crumble.web.routes.games import MOVE_ERRORS

router = APIRouter()


@router.get("/how-to-play", include_in_schema=False)
async def how_to_play(request: Request, board: str = "") -> HTMLResponse:
    scenes = demo_scenes()
    first_move = next(index for index, scene in enumerate(scenes) if scene.path)
    return page(
        request,
        "learning/how_to_play.html",
        before=scenes[first_move],
        after=scenes[first_move + 1],
        shared_board=read_board_code(board),
    )


@router.get("/scoring", include_in_schema=False)
async def scoring(request: Request) -> HTMLResponse:
    return page(request, "learning/scoring.html", scores=POSSIBLE_SCORES[::-1])


@router.get("/demo", include_in_schema=False)
async def demo(request: Request, board: str = "") -> HTMLResponse:
    script = [scene._asdict() for scene in demo_scenes()]
    return practice_page(
        request,
        demo_board(),
        "/api/demo",
        "learning/demo.html",
        script=script,
        shared_board=read_board_code(board),
    )


@router.post("/api/demo", tags=["Crumble"], responses={**MOVE_ERRORS, 422: {"model": ErrorReply}})
async def demo_move(sent: PracticeRequest) -> MoveReply:
    """A practice move on the demo's board. Nothing is stored."""
    return practice_move(demo_board(), sent)
