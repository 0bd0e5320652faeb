"""The API for playing a board."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field, StrictInt

from crumble.engine import hints, play
from crumble.services.moves import MeantFor, move
from crumble.services.play import open_game, open_latest_game
from crumble.web.board_addresses import day_or_code_from
from crumble.web.error_replies import ErrorReply
from crumble.web.game_replies import ConflictReply, GameReply, MoveReply, game_reply, move_reply
from crumble.web.visitors import ZONE_HEADER_DOCS, site_of, visitor_of

Day = Annotated[
    str, Path(description="The board's date, or its `code` if it has one.", examples=["2026-03-14"])
]
SentPath = list[tuple[StrictInt, StrictInt]]


class HintRequest(BaseModel):
    turn: StrictInt = Field(description="The game's `turn` as you last saw it, which makes a retry safe.")
    board_id: str | None = Field(default=None, description="The game's `board_id`, in case it is replaced.")
    checksum: str | None = Field(default=None, description="The game's `checksum`, in case linking swaps it.")
    name_id: StrictInt | None = Field(
        default=None, description="The game's `name_id`, in case the device is passed on."
    )
    waited: StrictInt = Field(
        default=0, ge=0, description="Seconds since the move was made. Up to a day counts towards a streak."
    )

    @property
    def meant_for(self) -> MeantFor:
        return MeantFor(self.turn, self.board_id, self.checksum, self.waited, self.name_id)


class TraceRequest(HintRequest):
    path: SentPath = Field(description="Cells as [row, column].", examples=[[[2, 0], [2, 1], [3, 1], [3, 0]]])


class ShowRestRequest(HintRequest):
    rest_cost: StrictInt | None = Field(default=None, description="The game's `rest_cost`, as agreed to.")


MOVE_ERRORS: dict[int | str, dict[str, Any]] = {
    409: {
        "model": ConflictReply,
        "description": "Another turn, board, player, checksum or price, or a finished game. It cost nothing.",
    }
}

router = APIRouter(
    prefix="/api",
    tags=["Crumble"],
    responses={
        404: {
            "model": ErrorReply,
            "description": "A future day, one with no board, or a closed or wrong code.",
        },
        422: {"model": ErrorReply, "description": "A malformed request, or cells that are not a path."},
    },
)


@router.post("/games/{date}/trace", responses=MOVE_ERRORS, openapi_extra=ZONE_HEADER_DOCS)
async def trace(request: Request, date: Day, sent: TraceRequest) -> MoveReply:
    """Trace a path. The move is on disk before this answers."""
    site, visitor, day = site_of(request), visitor_of(request), await day_or_code_from(request, date)
    judged = await move(site, visitor, day, sent.meant_for, lambda game: play.trace(game, sent.path))
    return move_reply(*judged)


@router.post("/games/{date}/hint", responses=MOVE_ERRORS, openapi_extra=ZONE_HEADER_DOCS)
async def hint(request: Request, date: Day, sent: HintRequest) -> MoveReply:
    """Number the next letter of a word that can be taken now. It counts as one mistake."""
    site, visitor, day = site_of(request), visitor_of(request), await day_or_code_from(request, date)
    return move_reply(*await move(site, visitor, day, sent.meant_for, hints.hint))


@router.post("/games/{date}/show-rest", responses=MOVE_ERRORS, openapi_extra=ZONE_HEADER_DOCS)
async def show_rest(request: Request, date: Day, sent: ShowRestRequest) -> MoveReply:
    """Finish the game, for what the hints to every word left would have cost."""
    site, visitor, day = site_of(request), visitor_of(request), await day_or_code_from(request, date)
    return move_reply(*await move(site, visitor, day, sent.meant_for, hints.show_rest, sent.rest_cost))


@router.get("/games/{date}", openapi_extra=ZONE_HEADER_DOCS)
async def game(request: Request, date: Day) -> GameReply:
    """Your game on a board."""
    sitting = await open_game(site_of(request), visitor_of(request), await day_or_code_from(request, date))
    return game_reply(sitting)


@router.get("/today", openapi_extra=ZONE_HEADER_DOCS)
async def today(request: Request) -> GameReply:
    """Your game on today's board, by your own time zone. If today has none, on the latest."""
    sitting = await open_latest_game(site_of(request), visitor_of(request))
    return game_reply(sitting)
