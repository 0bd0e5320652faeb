"""The desk's front page, its figures and its audit log."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from crumble.days.numbering import EARLIEST_FIRST_DAY, LAST_DAY
from crumble.services.days_left import supply
from crumble.services.desk import board_orders, calendar, changes, drafts
from crumble.services.desk.figures import figures_between
from crumble.services.outlook import outlook
from crumble.services.site import site_today
from crumble.storage.desk.drafts import bundled
from crumble.web.branding import choices_for, file_name
from crumble.web.middleware.proxies import proxy_faults
from crumble.web.routes.desk.admin_request import MAX_ID, Desk, open_to_makers
from crumble.web.routes.desk.downloads import figures_csv

router = APIRouter(prefix="/admin")

LOG_PAGE = 100
FIGURES_DAYS = 30


@router.get("")
@open_to_makers
async def home(desk: Desk) -> Response:
    site, today = desk.site, site_today(desk.site)
    waiting = bundled(await drafts.all_drafts(site, desk.owner))
    batches = await board_orders.batches_under_way(site, desk.owner)
    if desk.owner.is_maker:
        return await desk.page("maker_home", bundles=waiting, batches=batches)
    latest = (await outlook(site, today)).latest or today
    return await desk.page(
        "home",
        proxy_faults=proxy_faults(desk.request),
        today=today,
        week=await calendar.days_ahead(site),
        figures=await figures_between(site, latest, latest),
        supply=await supply(site),
        bundles=waiting,
        batches=batches,
    )


@router.get("/search")
@open_to_makers
async def search(desk: Desk, q: str = "") -> Response:
    found = await drafts.search_desk(desk.site, q.strip(), desk.owner) if q.strip() else None
    return await desk.page("search", q=q, found=found)


@router.get("/figures")
async def figures(desk: Desk) -> Response:
    first = site_today(desk.site) - timedelta(days=FIGURES_DAYS - 1)
    days = await figures_between(desk.site, first, LAST_DAY)
    return await desk.page("figures", days=days[::-1], span=FIGURES_DAYS)


@router.get("/figures.csv")
async def export_figures(desk: Desk) -> Response:
    days = await figures_between(desk.site, EARLIEST_FIRST_DAY, LAST_DAY)
    return figures_csv(file_name(choices_for(desk.request), "figures.csv"), days)


@router.get("/log")
async def log(desk: Desk, before: Annotated[int | None, Query(ge=1, le=MAX_ID)] = None) -> Response:
    entries = await changes.read_log(desk.site, LOG_PAGE + 1, before)
    return await desk.page("log", entries=entries[:LOG_PAGE], more=len(entries) > LOG_PAGE)
