"""The archive: its page, and the same days as JSON."""

import datetime
from collections.abc import Iterable
from operator import not_
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, RedirectResponse

from crumble.days.midnight import last_day_begun_everywhere
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.services.archive_browsing import Search, browse_month, random_unplayed_day, search_archive
from crumble.sharing.services.progress import has_begun_a_link
from crumble.storage.history import Entry, State
from crumble.web.error_replies import ErrorReply
from crumble.web.rendering import page
from crumble.web.visitors import ZONE_HEADER_DOCS, site_of, visitor_of

RESULTS_PER_PAGE = 50
MAX_SEARCH_LENGTH = 200

router = APIRouter(tags=["Archive and stats"], responses={422: {"model": ErrorReply}})


class ArchiveQuery(BaseModel):
    month: str | None = Field(
        default=None,
        max_length=MAX_SEARCH_LENGTH,
        description="Such as 2026-03. By default, the latest board's. A search or filter covers every month.",
    )
    q: str = Field(
        default="", max_length=MAX_SEARCH_LENGTH, description="A theme's words, a board's number or a date."
    )
    difficulty: Difficulty | Literal[""] = ""
    state: State | Literal[""] = ""

    @property
    def search(self) -> Search:
        return Search(self.q, self.difficulty or None, self.state or None)

    @property
    def first_of_month(self) -> datetime.date | None:
        try:
            return datetime.date.fromisoformat(f"{self.month}-01") if self.month else None
        except ValueError:
            raise Refusal("That is not a month. Months look like 2026-03.") from None


class ArchivePageQuery(ArchiveQuery):
    page: int = Field(default=1, ge=1)


class DayReply(BaseModel):
    date: datetime.date = Field(validation_alias="day")
    number: int | None = Field(description="Null for a board that has left the calendar.")
    theme: str
    difficulty: Difficulty
    encore: bool
    voided: bool
    state: State
    score: int | None = Field(description="Null until your game is finished.")
    void_reason: str = Field(
        default="", description="The editor's. Absent if there is none.", exclude_if=not_
    )
    code: str | None = Field(default=None, description="The address of such a board.", exclude_if=not_)


class ArchiveReply(BaseModel):
    days: list[DayReply] = Field(description="Newest first.")


@router.get("/api/archive", openapi_extra=ZONE_HEADER_DOCS)
async def archive(request: Request, query: Annotated[ArchiveQuery, Query()]) -> ArchiveReply:
    """A month's boards, or all that match a search, with your state on each."""
    site, visitor = site_of(request), visitor_of(request)
    if query.search:
        entries = await search_archive(site, visitor, query.search)
    else:
        entries = list(reversed((await browse_month(site, visitor, query.first_of_month)).entries.values()))
    return ArchiveReply(days=[DayReply.model_validate(entry, from_attributes=True) for entry in entries])


@router.get("/archive", include_in_schema=False)
async def archive_page(request: Request, query: Annotated[ArchivePageQuery, Query()]) -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    context = {
        "search": query.search,
        "max_search_length": MAX_SEARCH_LENGTH,
        "today": site.today(visitor),
        "zone": visitor.zone.key,
        "may_be_early": site.today(visitor) > last_day_begun_everywhere(site.clock()),
        "has_begun_a_link": await has_begun_a_link(site, visitor),
    }
    if not query.search:
        month = await browse_month(site, visitor, query.first_of_month)
        voids = _void_reasons(month.entries.values())
        return page(request, "progress/month.html", 200, month=month, voids=voids, **context)
    found = await search_archive(site, visitor, query.search)
    pages = max(1, -(-len(found) // RESULTS_PER_PAGE))
    number = min(query.page, pages)
    shown = found[(number - 1) * RESULTS_PER_PAGE : number * RESULTS_PER_PAGE]
    context |= {"shown": shown, "total": len(found), "number": number, "pages": pages}
    return page(request, "progress/results.html", 200, voids=_void_reasons(shown), **context)


@router.get("/archive/random", include_in_schema=False)
async def random_board(request: Request, query: Annotated[ArchiveQuery, Query()]) -> RedirectResponse:
    day = await random_unplayed_day(site_of(request), visitor_of(request), query.search)
    return RedirectResponse(f"/play/{day}", 303)


def _void_reasons(entries: Iterable[Entry]) -> dict[datetime.date, str]:
    return {entry.day: entry.void_reason for entry in entries if entry.voided}
