"""The page on which a day's board is played."""

from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, JSONResponse

from crumble.days.midnight import last_day_begun_everywhere, seconds_until
from crumble.errors import NotFound
from crumble.services.outlook import outlook
from crumble.services.play import (
    Sitting,
    former_games,
    has_played,
    open_game,
    open_latest_game,
    todays_board_waits,
)
from crumble.services.results import result_of
from crumble.services.stats import current_streak
from crumble.sharing.routes.link_play import link_page
from crumble.web.board_addresses import day_or_code_from, is_link_code
from crumble.web.cookies import ZONE_COOKIE, cookies_of
from crumble.web.game_replies import game_reply
from crumble.web.rendering import page, remembered_page
from crumble.web.visitors import site_of, visitor_of

# `route` makes one of Starlette's plain routes, which spares every visit FastAPI's work on parameters.
router = APIRouter()


@router.route("/")
async def today(request: Request) -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    try:
        sitting = await open_latest_game(site, visitor)
    except NotFound as refusal:
        begun = await former_games(site, visitor, site.today(visitor))
        return page(request, "play/no_board_yet.html", detail=str(refusal), former_games=begun)
    return await _day_page(request, sitting)


@router.route("/play/{date}")
async def play(request: Request) -> HTMLResponse:
    date = request.path_params["date"]
    if is_link_code(date):
        return await link_page(request, date)
    day = await day_or_code_from(request, date)
    try:
        sitting = await open_game(site_of(request), visitor_of(request), day)
    except NotFound as refusal:
        return page(request, "play/not_out.html", 404, status=404, detail=str(refusal))
    return await _day_page(request, sitting)


async def _day_page(request: Request, sitting: Sitting) -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    game, today = game_reply(sitting), site.today(visitor)
    assert game.date
    ahead = await outlook(site, today)
    # Until their first move, players see the same page. With the time to the minute, it is seldom drawn.
    now = site.clock() if game.turn else site.clock().replace(second=0, microsecond=0)
    calendar = {
        "today": today.isoformat(),
        "latest": ahead.latest.isoformat() if ahead.latest else "",
        "drawn_at": now,
        "next_board_in": seconds_until(ahead.next, now, visitor.zone) if ahead.next else None,
    }
    ending: dict[str, Any] = {}
    if sitting.game.finished:
        ending = {
            "result": await result_of(site, sitting),
            "streak": await current_streak(site, visitor),
            "todays_board_waits": game.date != ahead.latest and await todays_board_waits(site, visitor),
        }
        if request.query_params.get("only") == "result":  # for a page whose game has just ended
            return page(request, "play/result.html", game=game, ahead=ahead, calendar=calendar, **ending)
    first_visit = not (sitting.game_id or await has_played(site, visitor))
    zone_known = cookies_of(request).get(ZONE_COOKIE) or "time-zone" in request.headers
    return (page if game.turn else remembered_page)(
        request,
        "play/day.html",
        game=game,
        ahead=ahead,
        calendar=calendar,
        first_visit=first_visit,
        former_games=[] if first_visit or game.code else await former_games(site, visitor, game.date),
        had_cookies=bool(request.cookies),
        may_be_early=not zone_known and game.date > last_day_begun_everywhere(site.clock()),
        **ending,
    )


@router.route("/api/cookies")
async def cookies(request: Request) -> JSONResponse:
    """Tells a page that cookies are blocked, or partitioned, which the browser may deny. It sets none."""
    partitioned = {"partitioned": True} if cookies_of(request).are_partitioned else {}
    return JSONResponse({"received": bool(request.cookies)} | partitioned)
