"""The page on which a day's board is played."""

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse

from crumble.services.play import open_game
from crumble.web.game_replies import game_reply
from crumble.web.rendering import page
from crumble.web.visitors import day_from, site_of, visitor_of

router = APIRouter(include_in_schema=False)


@router.get("/")
async def today(request: Request) -> HTMLResponse:
    return await play(request, site_of(request).today(visitor_of(request)).isoformat())


@router.get("/play/{date}")
async def play(request: Request, date: str) -> HTMLResponse:
    site, visitor = site_of(request), visitor_of(request)
    sitting = await open_game(site, visitor, day_from(date))
    game = game_reply(sitting.published, sitting.game)
    return page(request, "play/day.html", game=game, today=site.today(visitor), zone=visitor.zone.key)
