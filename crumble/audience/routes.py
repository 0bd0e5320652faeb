"""The desk's Readers page, and the same figures as CSV."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from crumble.audience.counting import COUNT_EVERY, audience
from crumble.audience.figures import AudienceDay, Share, overall
from crumble.errors import Refusal
from crumble.formats.cells import to_csv
from crumble.rounding import round_half_up
from crumble.web.branding import choices_for, file_name
from crumble.web.routes.desk.admin_request import Desk
from crumble.web.routes.desk.downloads import download

router = APIRouter(prefix="/admin")

SPANS = (30, 90, 365)
_HEADINGS = (
    *("date", "day is over", "players", "new", "returning", "finished", "finished %"),
    *("back next day", "back next day %", "back within a week", "back within a week %"),
    *("back for the next board", "back for the next board %"),
)


@router.get("/readers")
async def audience_page(desk: Desk, days: Annotated[int, Query(ge=1, le=max(SPANS))] = SPANS[0]) -> Response:
    found = await audience(desk.site)
    return await desk.page(
        "audience",
        audience=found,
        days=found.days[-days:] if found else [],
        span=days,
        spans=SPANS,
        overall=overall,
        minutes_between_counts=COUNT_EVERY.seconds // 60,
    )


@router.get("/readers.csv")
async def export_audience(desk: Desk) -> Response:
    found = await audience(desk.site)
    if found is None:
        raise Refusal("Your readers are being counted for the first time. Try again in a few minutes.")
    name = file_name(choices_for(desk.request), "readers.csv")
    return download(name, to_csv([_HEADINGS, *map(_row, found.days)]), "text/csv")


def _row(day: AudienceDay) -> list[object]:
    return [
        day.day,
        "yes" if day.is_over else "no",
        day.players,
        day.new,
        day.returning,
        *_number_and_percent(day.finished),
        *_number_and_percent(day.back_next_day),
        *_number_and_percent(day.back_within_week),
        *_number_and_percent(day.back_for_next_board),
    ]


def _number_and_percent(share: Share | None) -> tuple[object, object]:
    """What is not known is left empty, so that a spreadsheet does not take it for 0."""
    if share is None:
        return "", ""
    return share.part, "" if share.percent is None else round_half_up(share.percent, 1)
