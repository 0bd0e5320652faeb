"""The lobby, the rules, and a table or the invitation to it."""

from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from crumble.errors import NotFound
from crumble.loose_ends.routes import example
from crumble.loose_ends.routes.replies import listed_reply, table_reply
from crumble.loose_ends.rules.match import HAND_OVER_MINUTES
from crumble.loose_ends.rules.seats import held_by, kept_for
from crumble.loose_ends.rules.tiles import LEFTOVER_COST, RED, WHITE
from crumble.loose_ends.rules.typed_words import LONGEST_TEXT
from crumble.loose_ends.services.matches import Sitting, find_match, list_matches
from crumble.loose_ends.services.threads import in_thread
from crumble.typed_names import LONGEST_NAME
from crumble.web.branding import choices_for
from crumble.web.rendering import page
from crumble.web.visitors import site_of, visitor_of

router = APIRouter(prefix="/loose-ends", include_in_schema=False)


@router.get("")
async def lobby(request: Request) -> Response:
    """Your games, and a new one. Where the owner has hidden the game, it is only for those who have any."""
    visitor = visitor_of(request)
    listed = await list_matches(site_of(request), visitor)
    if not listed and not choices_for(request).loose_ends:
        return RedirectResponse("/", 303)
    names = (sitting.match.name_of(sitting.player) for sitting, _ in listed)
    tables = [listed_reply(*each) for each in listed]
    return page(
        request,
        "loose_ends/lobby.html",
        tables=tables,
        offers=[each for each in tables if each.to_move is None and each.rematch and not each.rematch.joined],
        name=next(filter(None, names), ""),
        longest_name=LONGEST_NAME,
        zone=visitor.zone,
    )


@router.get("/rules")
async def rules(request: Request) -> HTMLResponse:
    return await _rules_page(request)


@router.get("/tables/{table_id}/rules")
async def rules_for_table(request: Request, table_id: str) -> HTMLResponse:
    """The same rules, with a way back to the table or the invitation while it exists."""
    try:
        found, player = await find_match(site_of(request), visitor_of(request), table_id)
    except NotFound:
        return await _rules_page(request)
    return await _rules_page(request, table_id=found.id, seated=found.has(player))


@router.get("/tables/{table_id}")
async def table(request: Request, table_id: str, another: bool = False) -> HTMLResponse:
    """The game, or the invitation to it, which `another` person on a seated device may ask for too.

    Opening an invitation changes nothing, so a link preview cannot take a seat.
    """
    try:
        found, player = await find_match(site_of(request), visitor_of(request), table_id)
    except NotFound:
        return page(request, "loose_ends/gone.html", 404)
    kept, has_left = kept_for(found.seats, player), found.was_left_by(player)
    seat = kept[0] if kept else None if has_left else found.seat_for_newcomer
    if player is not None and found.has(player) and not another:
        reply = await table_reply(Sitting(found, player))
        return page(
            request,
            "loose_ends/table.html",
            table_id=found.id,
            table=reply,
            longest_text=LONGEST_TEXT,
            leftover_cost=LEFTOVER_COST,
            hand_over_minutes=HAND_OVER_MINUTES,
        )
    return page(
        request,
        "loose_ends/invitation.html",
        table_id=found.id,
        kept=[found.names[number] for number in kept],
        beside=held_by(found.seats, player),
        has_room=seat is not None,
        has_left=has_left,
        taking_over=seat is not None and seat not in found.free_seats,
        finished=found.game.finished,
        host=found.names[held_by(found.seats, found.host)[0]] if found.name_of(found.host) else "",
        players=len(found.seats),
        explain_yourself=found.explain_yourself,
        longest_name=LONGEST_NAME,
    )


async def _rules_page(request: Request, **way_back: Any) -> HTMLResponse:
    return page(
        request,
        "loose_ends/rules.html",
        steps=example.STEPS,
        pictures=[picture.model_dump(mode="json") for picture in await in_thread(example.pictures)],
        red=RED,
        white=WHITE,
        hand_over_minutes=HAND_OVER_MINUTES,
        **way_back,
    )
