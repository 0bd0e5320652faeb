"""The desk's front page, its figures and its audit log."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from crumble.archive.calendar import FIRST_DAY, LAST_DAY
from crumble.services.desk import changes, drafts, making, schedule
from crumble.web.routes.desk.downloads import figures_csv
from crumble.web.routes.desk.visit import MAX_ID, Desk

router = APIRouter(prefix="/admin")

LOG_PAGE = 100
FIGURES_DAYS = 30


@router.get("")
async def home(desk: Desk) -> Response:
    site, today = desk.site, schedule.site_today(desk.site)
    return await desk.page(
        "home",
        today=today,
        week=await schedule.look_at(site, today, today + timedelta(days=6)),
        figures=await schedule.figures_between(site, today, today),
        supply=await schedule.supply(site),
        drafts=await drafts.all_drafts(site),
        batches=await making.batches_under_way(site),
    )


@router.get("/figures")
async def figures(desk: Desk) -> Response:
    first = schedule.site_today(desk.site) - timedelta(days=FIGURES_DAYS - 1)
    days = await schedule.figures_between(desk.site, first, LAST_DAY)
    return await desk.page("figures", days=days[::-1], span=FIGURES_DAYS)


@router.get("/figures.csv")
async def export_figures(desk: Desk) -> Response:
    return figures_csv(await schedule.figures_between(desk.site, FIRST_DAY, LAST_DAY))


@router.get("/log")
async def log(desk: Desk, before: Annotated[int | None, Query(ge=1, le=MAX_ID)] = None) -> Response:
    entries = await changes.read_log(desk.site, LOG_PAGE + 1, before)
    return await desk.page("log", entries=entries[:LOG_PAGE], more=len(entries) > LOG_PAGE)
