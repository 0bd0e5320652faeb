"""The calendar, a month at a time."""

from calendar import monthrange
from datetime import date, timedelta

from fastapi import APIRouter
from starlette.responses import Response

from crumble.archive.calendar import FIRST_DAY, LAST_DAY
from crumble.services.desk import schedule
from crumble.web.routes.desk.downloads import board_files
from crumble.web.routes.desk.visit import Desk
from crumble.web.visitors import day_from

router = APIRouter(prefix="/admin/calendar")


@router.get("")
async def this_month(desk: Desk) -> Response:
    return await month_page(desk, f"{schedule.site_today(desk.site):%Y-%m}")


@router.get("/{month}")
async def month_page(desk: Desk, month: str) -> Response:
    first, last = _span(month)
    return await desk.page(
        "calendar",
        days=await schedule.look_at(desk.site, first, last),
        today=schedule.site_today(desk.site),
        supply=await schedule.supply(desk.site),
        earlier=first - timedelta(days=1) if first > FIRST_DAY else None,
        later=last + timedelta(days=1) if last < LAST_DAY else None,
    )


@router.get("/{month}/download")
async def download_month(desk: Desk, month: str) -> Response:
    days = await schedule.look_at(desk.site, *_span(month))
    return board_files(f"crumble-{month}.zip", [day.published for day in days if day.published])


def _span(month: str) -> tuple[date, date]:
    first = day_from(f"{month}-01")
    return first, first.replace(day=monthrange(first.year, first.month)[1])
