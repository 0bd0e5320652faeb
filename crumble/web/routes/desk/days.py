"""One day of the calendar: its board, its figures, and what can be done with it."""

from datetime import date
from functools import partial

from fastapi import APIRouter
from starlette.responses import Response

from crumble.errors import NotFound, Refusal
from crumble.making.pictures import solution_steps
from crumble.services.desk import calendar, day_edits, drafts
from crumble.services.desk.figures import figures_between
from crumble.services.site import first_day_of
from crumble.storage.stored_boards import Published
from crumble.web.game_replies import MoveReply
from crumble.web.practice import PracticeRequest, practice_move
from crumble.web.routes.desk.admin_request import Desk
from crumble.web.routes.desk.downloads import board_file, download
from crumble.web.visitors import day_from

router = APIRouter(prefix="/admin/days/{text}")


@router.get("")
async def day_page(desk: Desk, text: str) -> Response:
    return await _page(desk, day_from(text))


@router.post("/swap")
async def swap(desk: Desk, text: str) -> Response:
    day, board_id = await _editing(desk, text)
    other = desk.day("other_day") or day
    await day_edits.swap(desk.site, desk.who, day, board_id, other, desk.agreed)
    return desk.go_to(f"/days/{other}", "Swapped. This is the board’s new day.")


@router.post("/withdraw")
async def withdraw(desk: Desk, text: str) -> Response:
    day, board_id = await _editing(desk, text)
    await day_edits.withdraw(desk.site, desk.who, day, board_id, desk.agreed)
    return desk.go_to(f"/days/{day}", "Withdrawn. The board is now among your drafts.")


@router.post("/title")
async def correct_title(desk: Desk, text: str) -> Response:
    day, board_id = await _editing(desk, text)
    await day_edits.correct_title(desk.site, desk.who, day, board_id, desk.text("title"), desk.agreed)
    return desk.go_to(f"/days/{day}", "The title is corrected.")


@router.post("/byline")
async def change_byline_and_note(desk: Desk, text: str) -> Response:
    day, board_id = await _editing(desk, text)
    byline, note = desk.text("byline"), desk.text("note")
    await day_edits.set_byline_and_note(desk.site, desk.who, day, board_id, byline, note)
    return desk.go_to(f"/days/{day}", "The byline and note are saved.")


@router.post("/void")
async def void(desk: Desk, text: str) -> Response:
    day, board_id = await _editing(desk, text)
    voided = desk.text("voided") == "yes"
    await day_edits.set_voided(desk.site, desk.who, day, board_id, voided, desk.text("reason"))
    return desk.go_to(f"/days/{day}", "Voided. Every streak is safe." if voided else "The day counts again.")


@router.post("/fill")
async def fill(desk: Desk, text: str) -> Response:
    day, board_id = await _editing(desk, text)
    await drafts.schedule(desk.site, desk.who, desk.numbers("draft")[:1], day, desk.agreed, [board_id])
    return desk.go_to(f"/days/{day}", "Published.")


@router.get("/download")
async def download_day(desk: Desk, text: str) -> Response:
    published = await _published(desk, text)
    return download(f"{published.day}.json", board_file(published))


@router.get("/play")
async def play_test(desk: Desk, text: str) -> Response:
    return desk.play_test((await _published(desk, text)).board, f"/admin/days/{text}")


@router.post("/play")
async def play_test_move(desk: Desk, text: str, sent: PracticeRequest) -> MoveReply:
    return practice_move((await _published(desk, text)).board, sent)


async def _editing(desk: Desk, text: str) -> tuple[date, str]:
    """The day, and the id of the board that its page showed. Any later refusal is shown on that page."""
    day = day_from(text)
    calendar.check_on_calendar(day, await first_day_of(desk.site))
    desk.page_if_refused = partial(_page, desk, day)
    return day, desk.text("board_id")


async def _published(desk: Desk, text: str) -> Published:
    if published := await calendar.board_on(desk.site, day_from(text)):
        return published
    raise NotFound("That day has no board.")


async def _page(desk: Desk, day: date, refusal: Refusal | None = None) -> Response:
    [seen] = await calendar.look_at(desk.site, day, day)
    return await desk.page(
        "day",
        refusal,
        day=seen,
        figures=next(iter(await figures_between(desk.site, day, day)), None),
        steps=solution_steps(seen.published.board) if seen.published else [],
        drafts=await drafts.all_drafts(desk.site, desk.owner),
    )
