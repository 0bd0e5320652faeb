"""The calendar, a month at a time."""

from calendar import monthrange
from datetime import date, timedelta

from fastapi import APIRouter
from starlette.responses import Response

from crumble.days.numbering import LAST_DAY
from crumble.services.days_left import supply
from crumble.services.desk import calendar
from crumble.services.site import site_today
from crumble.web.branding import choices_for, file_name
from crumble.web.routes.desk.admin_request import Desk
from crumble.web.routes.desk.downloads import board_files
from crumble.web.visitors import day_from

router = APIRouter(prefix="/admin/calendar")


@router.get("")
async def this_month(desk: Desk) -> Response:
    return await month_page(desk, f"{await calendar.first_day_ahead(desk.site):%Y-%m}")


@router.get("/{month}")
async def month_page(desk: Desk, month: str) -> Response:
    first, last = _span(month)
    return await desk.page(
        "calendar",
        days=await calendar.look_at(desk.site, first, last),
        today=site_today(desk.site),
        supply=await supply(desk.site),
        earlier=first - timedelta(days=1) if first > choices_for(desk.request).first_day else None,
        later=last + timedelta(days=1) if last < LAST_DAY else None,
    )


@router.get("/{month}/download")
async def download_month(desk: Desk, month: str) -> Response:
    days = await calendar.look_at(desk.site, *_span(month))
    name = file_name(choices_for(desk.request), f"{month}.zip")
    return board_files(name, [day.published for day in days if day.published])


def _span(month: str) -> tuple[date, date]:
    first = day_from(f"{month}-01")
    return first, first.replace(day=monthrange(first.year, first.month)[1])
