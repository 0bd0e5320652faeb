"""The API for appealing against a charge, and for hearing of refunds."""

import datetime

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from crumble.days.numbering import board_number
from crumble.services import appeals
from crumble.web.error_replies import ErrorReply
from crumble.web.routes.games import Day
from crumble.web.visitors import day_from, site_of, visitor_of

router = APIRouter(
    prefix="/api",
    tags=["Appeals"],
    responses={
        404: {"model": ErrorReply, "description": "A future day, or one before board 1."},
        422: {"model": ErrorReply, "description": "A malformed request, or a word that was not charged."},
    },
)


class AppealRequest(BaseModel):
    word: str = Field(description="One of the game's `decoys`.", examples=["BOWL"])


class AppealsReply(BaseModel):
    appealed: list[str] = Field(description="The words that you have appealed on this board.")


class RefundName(BaseModel):
    date: datetime.date
    word: str


class RefundReply(RefundName):
    number: int
    score: int | None = Field(description="The corrected score; null until the game is finished.")


class RefundsReply(BaseModel):
    refunds: list[RefundReply]


class RefundsSeen(BaseModel):
    refunds: list[RefundName]


@router.post("/games/{date}/appeals")
async def appeal(request: Request, date: Day, sent: AppealRequest) -> AppealsReply:
    """Say that a word you were charged for fits the theme. It counts once, however often it is sent."""
    site, visitor = site_of(request), visitor_of(request)
    return AppealsReply(appealed=await appeals.appeal(site, visitor, day_from(date), sent.word.upper()))


@router.get("/games/{date}/appeals")
async def appealed(request: Request, date: Day) -> AppealsReply:
    """Your appeals on a day's board."""
    return AppealsReply(
        appealed=await appeals.appealed_words(site_of(request), visitor_of(request), day_from(date))
    )


@router.get("/refunds")
async def refunds(request: Request) -> RefundsReply:
    """The words refunded to you that you have not yet marked as seen."""
    return RefundsReply(
        refunds=[
            RefundReply(date=each.day, word=each.word, number=board_number(each.day), score=each.score)
            for each in await appeals.untold_refunds(site_of(request), visitor_of(request))
        ]
    )


@router.post("/refunds/seen")
async def refunds_seen(request: Request, sent: RefundsSeen) -> RefundsReply:
    """Mark refunds as seen, and get any that are left."""
    seen = {(each.date, each.word) for each in sent.refunds}
    await appeals.acknowledge(site_of(request), visitor_of(request), seen)
    return await refunds(request)
