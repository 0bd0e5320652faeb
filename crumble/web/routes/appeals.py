"""The API for appealing against a charge, and for hearing the answer."""

import datetime
from collections.abc import Mapping
from operator import not_
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from crumble.services import appeals
from crumble.services.archive_browsing import numbers_of
from crumble.storage.desk.appeals import TurnedDown
from crumble.storage.desk.refunds import Refund
from crumble.web.board_addresses import day_or_code_from
from crumble.web.error_replies import ErrorReply
from crumble.web.routes.games import Day
from crumble.web.visitors import site_of, visitor_of

router = APIRouter(
    prefix="/api",
    tags=["Appeals"],
    responses={
        404: {"model": ErrorReply, "description": "A future day, or one with no board."},
        422: {"model": ErrorReply, "description": "A malformed request, or a word that was not charged."},
    },
)


def _named(ruling: Refund | TurnedDown, numbers: Mapping[datetime.date, int]) -> dict[str, Any]:
    number = numbers.get(ruling.day) if ruling.day and not ruling.code else None
    return {"date": ruling.day, "word": ruling.word, "number": number, "code": ruling.code}


class AppealRequest(BaseModel):
    word: str = Field(description="One of the game's `decoys`.", examples=["BOWL"])


class RefundName(BaseModel):
    date: datetime.date | None = Field(description="Null, like `number`, for a board shared by link.")
    word: str


class RulingReply(RefundName):
    number: int | None
    code: str | None = Field(default=None, description="Only if it has left the calendar.", exclude_if=not_)


class RefundReply(RulingReply):
    score: int | None = Field(description="The corrected score; null until the game is finished.")


class TurnedDownReply(RulingReply):
    reason: str = Field(description="The editor's own words, which may be empty.")

    @classmethod
    def of(cls, appeal: TurnedDown, numbers: Mapping[datetime.date, int]) -> "TurnedDownReply":
        return cls(**_named(appeal, numbers), reason=appeal.reason)


TurnedDownList = Annotated[
    list[TurnedDownReply],
    Field(description="Appeals for words that stay decoys. Absent if there is none.", exclude_if=not_),
]


class AppealsReply(BaseModel):
    appealed: list[str] = Field(description="The words that you have appealed on this board.")
    turned_down: TurnedDownList = []


class RefundsReply(BaseModel):
    refunds: list[RefundReply]
    turned_down: TurnedDownList = []


class RefundsSeen(BaseModel):
    refunds: list[RefundName]
    turned_down: list[RefundName] = []


@router.post("/games/{date}/appeals")
async def appeal(request: Request, date: Day, sent: AppealRequest) -> AppealsReply:
    """Say that a word you were charged for fits the theme. It counts once, however often it is sent."""
    await appeals.appeal(
        site_of(request), visitor_of(request), await day_or_code_from(request, date), sent.word.upper()
    )
    return await appealed(request, date)


@router.get("/games/{date}/appeals")
async def appealed(request: Request, date: Day) -> AppealsReply:
    """Your appeals on a board."""
    site, visitor, day = site_of(request), visitor_of(request), await day_or_code_from(request, date)
    words = await appeals.appealed_words(site, visitor, day)
    if not words:
        return AppealsReply(appealed=[])
    answers = await appeals.turned_down_on(site, visitor, day)
    numbers = await numbers_of(site, [each.day for each in answers])
    return AppealsReply(appealed=words, turned_down=[TurnedDownReply.of(each, numbers) for each in answers])


@router.get("/refunds")
async def refunds(request: Request) -> RefundsReply:
    """The words refunded to you, and your appeals turned down, that you have not yet marked as seen."""
    news = await appeals.untold_news(site_of(request), visitor_of(request))
    if not (news.refunds or news.turned_down):  # as for nearly every page, which then needs no second query
        return RefundsReply(refunds=[])
    days = [each.day for each in news.refunds] + [each.day for each in news.turned_down]
    numbers = await numbers_of(site_of(request), days)
    return RefundsReply(
        refunds=[RefundReply(**_named(each, numbers), score=each.score) for each in news.refunds],
        turned_down=[TurnedDownReply.of(each, numbers) for each in news.turned_down],
    )


@router.post("/refunds/seen")
async def refunds_seen(request: Request, sent: RefundsSeen) -> RefundsReply:
    """Mark refunds and appeals turned down as seen, and get any that are left."""
    seen = {(each.date, each.word) for each in sent.refunds}
    seen_turned_down = {(each.date, each.word) for each in sent.turned_down}
    await appeals.acknowledge(site_of(request), visitor_of(request), seen, seen_turned_down)
    return await refunds(request)
