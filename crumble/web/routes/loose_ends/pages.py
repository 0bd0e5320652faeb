"""The lobby, the rules, and a table or the invitation to it."""

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse

from crumble.loose_ends.table import LONGEST_NAME
from crumble.loose_ends.tiles import RED, WHITE
from crumble.loose_ends.typed_words import LONGEST_TEXT
from crumble.services.loose_ends.tables import Sitting, find_table, list_tables
from crumble.services.loose_ends.threads import in_thread
from crumble.web.rendering import page
from crumble.web.routes.loose_ends import example
from crumble.web.routes.loose_ends.replies import listed_reply, table_reply
from crumble.web.visitors import site_of, visitor_of

router = APIRouter(prefix="/loose-ends", include_in_schema=False)


@router.get("")
async def lobby(request: Request) -> HTMLResponse:
    visitor = visitor_of(request)
    listed = await list_tables(site_of(request), visitor)
    names = (sitting.table.name_of(sitting.player) for sitting, _ in listed)
    return page(
        request,
        "loose_ends/lobby.html",
        tables=[listed_reply(*each) for each in listed],
        name=next(filter(None, names), ""),
        longest_name=LONGEST_NAME,
        zone=visitor.zone,
    )


@router.get("/rules")
async def rules(request: Request) -> HTMLResponse:
    pictures = [picture.model_dump(mode="json") for picture in await in_thread(example.pictures)]
    return page(
        request, "loose_ends/rules.html", steps=example.STEPS, pictures=pictures, red=RED, white=WHITE
    )


@router.get("/tables/{table_id}")
async def table(request: Request, table_id: str) -> HTMLResponse:
    """Opening an invitation changes nothing, so a link preview cannot take a seat."""
    found, player = await find_table(site_of(request), visitor_of(request), table_id)
    if player is not None and found.has(player):
        reply = await table_reply(Sitting(found, player))
        return page(request, "loose_ends/table.html", table=reply, longest_text=LONGEST_TEXT)
    return page(
        request,
        "loose_ends/invitation.html",
        table_id=found.id,
        has_room=bool(found.free_seats),
        host=found.name_of(found.host),
        players=len(found.seats),
        explain_yourself=found.explain_yourself,
        longest_name=LONGEST_NAME,
    )
