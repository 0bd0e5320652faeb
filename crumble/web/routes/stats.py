"""A player's own figures: the page, and the same as JSON."""

from datetime import date

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse

from crumble.days.numbering import days_between
from crumble.engine.board import Difficulty
from crumble.services.site import first_day_of
from crumble.services.stats import stats_for
from crumble.web.rendering import page
from crumble.web.visitors import ZONE_HEADER_DOCS, site_of, visitor_of

router = APIRouter(tags=["Archive and stats"])


class TotalsReply(BaseModel):
    played: int = Field(description="Games with at least one move, finished or not.")
    finished: int
    average: float | None = Field(description="The mean score of finished games; null if there is none.")
    clean: int = Field(description="Games finished with no mistake.")


class StatsReply(TotalsReply):
    today: date
    current_streak: int = Field(description="Boards running that were begun in time and finished.")
    best_streak: int
    scores: dict[int, int] = Field(description="How many games finished with each score.")
    by_difficulty: dict[Difficulty, TotalsReply]


@router.get("/api/stats", openapi_extra=ZONE_HEADER_DOCS)
async def stats(request: Request) -> StatsReply:
    """Your figures. Voided days are left out."""
    mine = await stats_for(site_of(request), visitor_of(request))
    return StatsReply(
        **vars(mine.totals),
        today=mine.today,
        current_streak=mine.current_streak,
        best_streak=mine.best_streak,
        scores=mine.scores,
        by_difficulty={level: TotalsReply(**vars(totals)) for level, totals in mine.by_difficulty.items()},
    )


@router.get("/stats", include_in_schema=False)
async def stats_page(request: Request) -> HTMLResponse:
    visitor = visitor_of(request)
    site = site_of(request)
    mine, first_day = await stats_for(site, visitor), await first_day_of(site)
    # Where boards are not daily, the last seven boards say more than the last seven days.
    week = [
        day for day in days_between(first_day, mine.today) if day not in mine.blank or day in mine.earned
    ][-7:]
    voids = {day: why for day, why in mine.void_reasons.items() if day in week or day in mine.voided_games}
    context = {"stats": mine, "week": week, "voids": voids, "today": mine.today, "zone": visitor.zone.key}
    return page(request, "progress/stats.html", 200, **context)
