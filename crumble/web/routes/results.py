"""The API for a finished game's result."""

from fastapi import APIRouter, Request

from crumble.services.play import open_game
from crumble.services.results import Result, result_of
from crumble.web.board_addresses import day_or_code_from
from crumble.web.error_replies import ErrorReply
from crumble.web.routes.games import Day
from crumble.web.visitors import ZONE_HEADER_DOCS, site_of, visitor_of

router = APIRouter(prefix="/api", tags=["Crumble"])


@router.get(
    "/games/{date}/result",
    responses={404: {"model": ErrorReply, "description": "No such day, or your game is not finished."}},
    openapi_extra=ZONE_HEADER_DOCS,
)
async def result(request: Request, date: Day) -> Result:
    """Your moves, the board's decoys and, from five finishers up, how everyone did."""
    site = site_of(request)
    return await result_of(
        site, await open_game(site, visitor_of(request), await day_or_code_from(request, date))
    )
