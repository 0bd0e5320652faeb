"""Answering appeals."""

from functools import partial

from fastapi import APIRouter
from starlette.responses import Response

from crumble.errors import Refusal
from crumble.formats.titles import MAX_REASON_LENGTH
from crumble.plurals import counted
from crumble.services.desk import appeals as answering
from crumble.services.desk.rulings import Reach
from crumble.storage.stored_boards import DayOrCode
from crumble.web.routes.desk.admin_request import Desk, open_to_makers
from crumble.web.visitors import day_from

router = APIRouter(prefix="/admin/appeals")


@router.get("")
@open_to_makers
async def appeals(desk: Desk) -> Response:
    return await _page(desk)


@router.post("/uphold")
@open_to_makers
async def uphold(desk: Desk) -> Response:
    day, word = _day_or_code(desk), desk.text("word")
    desk.page_if_refused = partial(_page, desk)
    reach = await answering.uphold(desk.site, desk.who, day, word)
    back = f"/days/{day}" if desk.text("from") == "day" else "/appeals"
    return desk.go_to(back, f"{word} now fits the theme. {tell_reach('That', reach)}")


@router.post("/keep")
@open_to_makers
async def keep(desk: Desk) -> Response:
    day, word = _day_or_code(desk), desk.text("word")
    desk.page_if_refused = partial(_page, desk)
    await answering.keep_decoy(desk.site, desk.who, day, word, desk.text("reason"))
    return desk.go_to("/appeals", f"{word} stays a decoy. Those who appealed will be told.")


def tell_reach(subject: str, reach: Reach) -> str:
    boards, games = counted(reach.boards, "published board"), counted(reach.refunds, "game")
    return f"{subject} corrected {boards} and refunded {games}."


def _day_or_code(desk: Desk) -> DayOrCode:
    if code := desk.text("code"):
        return code
    desk.require_admin()
    return day_from(desk.text("day"))


async def _page(desk: Desk, refusal: Refusal | None = None) -> Response:
    disputes = await answering.disputes(desk.site, desk.owner)
    return await desk.page("appeals", refusal, disputes=disputes, longest_reason=MAX_REASON_LENGTH)
