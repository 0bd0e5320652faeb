"""The page on which a day's board is played."""

from dataclasses import asdict
from datetime import timedelta, timezone
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse

from crumble.days.midnight import seconds_to_midnight
from crumble.errors import NotFound
from crumble.services.play import has_played, open_game, todays_board_waits
from crumble.services.results import result_of
from crumble.services.stats import stats_for
from crumble.web.board_addresses import is_code
from crumble.web.game_replies import game_reply
from crumble.web.rendering import page
from crumble.web.routes.shared_links import link_page
from crumble.web.visitors import ZONE_COOKIE, day_from, site_of, visitor_of

# A day that has begun here has begun for every visitor.
LATEST_ZONE = timezone(timedelta(hours=-12))

router = APIRouter(include_in_schema=False)


@router.get("/")
async def today(request: Request) -> HTMLResponse:
    return await play(request, site_of(request).today(visitor_of(request)).isoformat())


@router.get("/play/{date}")
async def play(request: Request, date: str) -> HTMLResponse:
    if is_code(date):
        return await link_page(request, date)
    site, visitor, day = site_of(request), visitor_of(request), day_from(date)
    try:
        sitting = await open_game(site, visitor, day)
    except NotFound as refusal:
        return page(request, "play/not_out.html", 404, status=404, detail=str(refusal))
    calendar = {
        "today": site.today(visitor).isoformat(),
        "zone": visitor.zone.key,
        "next_board_in": seconds_to_midnight(site.clock(), visitor.zone),
    }
    ending: dict[str, Any] = {}
    if sitting.game.finished:
        ending = {
            "result": asdict(await result_of(site, sitting)),
            "streak": (await stats_for(site, visitor)).current_streak,
            "todays_board_waits": await todays_board_waits(site, visitor),
        }
    zone_known = ZONE_COOKIE in request.cookies or "time-zone" in request.headers
    return page(
        request,
        "play/day.html",
        game=game_reply(sitting.published, sitting.game),
        calendar=calendar,
        first_visit=not await has_played(site, visitor),
        had_cookies=bool(request.cookies),
        may_be_early=not zone_known and day > site.clock().astimezone(LATEST_ZONE).date(),
        **ending,
    )


@router.get("/api/cookies")
async def cookies(request: Request) -> dict[str, bool]:
    """Lets a page learn that cookies are blocked, which the browser itself may deny. It sets none."""
    return {"received": bool(request.cookies)}
