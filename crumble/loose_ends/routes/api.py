"""The API for Loose Ends."""

from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Query, Request
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from crumble.loose_ends.routes import replies
from crumble.loose_ends.routes.replies import (
    FaultReply,
    ListedReply,
    PlacedReply,
    TableReply,
    table_reply,
)
from crumble.loose_ends.routes.requests import (
    AgainRequest,
    EndRequest,
    JoinRequest,
    LeaveRequest,
    NewTable,
    PlaceRequest,
    SeatRequest,
    TurnRequest,
)
from crumble.loose_ends.rules.board import Direction
from crumble.loose_ends.rules.play import LinesRefused
from crumble.loose_ends.services import matches, moves, seating
from crumble.web.error_replies import ErrorReply
from crumble.web.visitors import site_of, visitor_of


class RevisionReply(BaseModel):
    revision: int


class SuggestionReply(BaseModel):
    move: PlacedReply | None = Field(description="Null when you must pass.")


class LeftReply(BaseModel):
    left: str = Field(description="The table's id.")


class WrongTurnReply(ErrorReply):
    table: TableReply


class RefusedReply(ErrorReply):
    faults: list[FaultReply] = Field(default=[], description="The lines that a tile left unexplained.")


TURN_ERRORS: dict[int | str, dict[str, Any]] = {
    409: {"model": WrongTurnReply, "description": "Another turn, or another's turn. It cost nothing."}
}

router = APIRouter(
    prefix="/api/loose-ends/tables",
    tags=["Loose Ends"],
    responses={
        404: {"model": ErrorReply, "description": "No such table, or you have no seat at it."},
        422: {"model": RefusedReply, "description": "Malformed, or against the rules. It cost nothing."},
    },
)


@router.get("/{table_id}/revision")
async def table_revision(request: Request, table_id: str) -> RevisionReply:
    """One look-up, for polling: fetch the table when this changes."""
    return RevisionReply(revision=await matches.revision_of(site_of(request), table_id))


@router.get("")
async def list_tables(request: Request) -> list[ListedReply]:
    """Your open games, then your latest finished ones."""
    return [
        replies.listed_reply(*each)
        for each in await matches.list_matches(site_of(request), visitor_of(request))
    ]


@router.post("", status_code=201)
async def set_table(request: Request, sent: NewTable) -> TableReply:
    """Deal a new game, with you as its host."""
    wanted = [seating.WantedSeat(seat.kind, seat.name, seat.strength) for seat in sent.seats]
    site, visitor = site_of(request), visitor_of(request)
    sitting = await seating.start_match(site, visitor, wanted, sent.explain_yourself, sent.request_id)
    return await table_reply(sitting)


@router.get("/{table_id}")
async def see_table(
    request: Request,
    table_id: str,
    ready_for: Annotated[int | None, Query(description="On a shared device: show this turn's rack.")] = None,
) -> TableReply:
    """The table as you may see it."""
    return await table_reply(await matches.sit_at(site_of(request), visitor_of(request), table_id), ready_for)


@router.post("/{table_id}/place", responses=TURN_ERRORS)
async def place_tile(request: Request, table_id: str, sent: PlaceRequest) -> TableReply:
    """Place a tile. The move is on disk before this answers."""
    site, visitor = site_of(request), visitor_of(request)
    words = {Direction.ACROSS: sent.across, Direction.DOWN: sent.down}
    sitting = await moves.place_tile(site, visitor, table_id, sent.turn, sent.square, sent.letter, words)
    return await table_reply(sitting)


@router.post("/{table_id}/pass", responses=TURN_ERRORS)
async def pass_turn(request: Request, table_id: str, sent: TurnRequest) -> TableReply:
    """Pass, and swap your rack while the bags hold tiles. Refused if you have a move."""
    return await table_reply(
        await moves.pass_turn(site_of(request), visitor_of(request), table_id, sent.turn)
    )


@router.post("/{table_id}/computer-move", responses=TURN_ERRORS)
async def computer_move(request: Request, table_id: str, sent: TurnRequest) -> TableReply:
    """Have the computer take its turn. It moves only when someone at the table asks, one move at a time."""
    site, visitor = site_of(request), visitor_of(request)
    return await table_reply(await moves.let_computer_move(site, visitor, table_id, sent.turn))


@router.get("/{table_id}/suggestion", responses=TURN_ERRORS)
async def suggest_move(request: Request, table_id: str, turn: int) -> SuggestionReply:
    """“Show me a move”: your cheapest, with its words. It is free, and plays nothing."""
    move = await moves.suggest_move(site_of(request), visitor_of(request), table_id, turn)
    return SuggestionReply(move=move)


@router.post("/{table_id}/again", status_code=201)
async def play_again(request: Request, table_id: str, sent: AgainRequest | None = None) -> TableReply:
    """Join the table's rematch; or, if it has none, deal a game like it and offer that to everyone there."""
    site, visitor, sent = site_of(request), visitor_of(request), sent or AgainRequest()
    return await table_reply(await seating.set_again(site, visitor, table_id, sent.request_id, sent.rematch))


@router.post("/{table_id}/decline")
async def decline_rematch(request: Request, table_id: str, sent: SeatRequest) -> LeftReply:
    """Turn down a seat that is kept for you. The id is the rematch's. The computer plays the seat."""
    await seating.decline(site_of(request), visitor_of(request), table_id, sent.seat)
    return LeftReply(left=table_id)


@router.post("/{table_id}/join")
async def join_table(request: Request, table_id: str, sent: JoinRequest) -> TableReply:
    """Accept an invitation: take any seats kept for you, or a free one, or one that has a stand-in."""
    site, visitor = site_of(request), visitor_of(request)
    return await table_reply(await seating.join(site, visitor, table_id, sent.name, sent.beside))


@router.post("/{table_id}/hand-over")
async def hand_over_seat(request: Request, table_id: str, sent: SeatRequest) -> TableReply:
    """Have the computer play a seat: any, as the host, or the one to move once `hand_over_in` is 0."""
    site, visitor = site_of(request), visitor_of(request)
    return await table_reply(await seating.hand_over(site, visitor, table_id, sent.seat))


@router.post("/{table_id}/take-back")
async def take_back_seat(request: Request, table_id: str, sent: SeatRequest) -> TableReply:
    """Take your seat back from the computer."""
    site, visitor = site_of(request), visitor_of(request)
    return await table_reply(await seating.take_back(site, visitor, table_id, sent.seat))


@router.post("/{table_id}/leave")
async def leave_table(request: Request, table_id: str, sent: LeaveRequest | None = None) -> LeftReply:
    """Leave for good. The computer plays on for anyone who stays; a table with nobody left is deleted."""
    await seating.leave(site_of(request), visitor_of(request), table_id, sent.seat if sent else None)
    return LeftReply(left=table_id)


@router.post("/{table_id}/end")
async def end_game(request: Request, table_id: str, sent: EndRequest) -> LeftReply:
    """End the game for everyone, and delete it. Refused if anyone is playing from another device."""
    await seating.end(site_of(request), visitor_of(request), table_id, sent.seats)
    return LeftReply(left=table_id)


def add_error_replies(app: FastAPI) -> None:
    @app.exception_handler(moves.WrongTurn)
    async def wrong_turn(_request: Request, error: moves.WrongTurn) -> Response:
        reply = WrongTurnReply(detail=str(error), table=await table_reply(error.sitting))
        return JSONResponse(reply.model_dump(mode="json"), 409)

    @app.exception_handler(LinesRefused)
    async def lines_refused(_request: Request, error: LinesRefused) -> Response:
        reply = RefusedReply(detail=str(error), faults=error.faults)
        return JSONResponse(reply.model_dump(mode="json"), 422)
