"""Drafts: their list, play-tests and scheduling."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter
from starlette.responses import Response

from crumble.engine.board import Board
from crumble.errors import NotFound, Refusal
from crumble.formats.board_file import write_board
from crumble.formats.json_file import MAX_FILE_BYTES
from crumble.making.pictures import solved
from crumble.plurals import counted
from crumble.services.desk import board_orders, calendar, drafts
from crumble.services.desk.slow_work import in_worker
from crumble.services.publishing import Placement
from crumble.services.site import site_today
from crumble.storage.desk.drafts import bundled
from crumble.web.game_replies import MoveReply
from crumble.web.practice import PracticeRequest, practice_move
from crumble.web.routes.desk.admin_request import Desk, RowId, open_to_makers
from crumble.web.routes.desk.downloads import download

router = APIRouter(prefix="/admin/drafts", max_body_size=MAX_FILE_BYTES)

MOST_LISTED = 100
"""Of the boards just published. Their days are in the page's address."""


@router.get("")
@open_to_makers
async def draft_list(desk: Desk) -> Response:
    return await _list_page(desk)


@router.post("/publish")
async def publish_ticked(desk: Desk) -> Response:
    try:
        placements = await drafts.schedule(desk.site, desk.who, desk.numbers("draft"), None, desk.agreed)
    except NotFound:  # as when the form is sent a second time
        return desk.go_to(
            "/drafts", "Some of those were published or deleted already, so nothing has changed."
        )
    except Refusal as refusal:
        return await _list_page(desk, refusal)
    days = " ".join(f"{each.published.day:%Y%m%d}" for each in placements[:MOST_LISTED])
    has_displaced = any(each.displaced for each in placements)
    kept = "The boards that were displaced are kept under Drafts." if has_displaced else ""
    return desk.go_to(f"/drafts/published?{urlencode({'days': days, 'count': len(placements)})}", kept)


@router.get("/published")
async def published_page(desk: Desk, days: str = "", count: int = 0) -> Response:
    """It has an address of its own, so that it can be reloaded."""
    found = [await calendar.board_on(desk.site, day) for day in _days_in(days)]
    placements = [Placement("", each, None) for each in found if each]
    if not placements:
        return desk.go_to("/drafts")
    return await desk.page("published", placements=placements, count=count)


@router.post("/share")
@open_to_makers
async def share_ticked(desk: Desk) -> Response:
    """Lead on to the sharing form. A GET from the list would put the list's token in the address."""
    if not (ticked := desk.numbers("draft")):
        return await _list_page(desk, Refusal("Tick the drafts to share. They go under one link."))
    return desk.go_to(f"/links/new?{urlencode({'draft': ticked}, doseq=True)}")


@router.post("/delete")
@open_to_makers
async def delete_ticked(desk: Desk) -> Response:
    desk.page_if_refused = partial(_list_page, desk)
    deleted = await drafts.discard_all(desk.site, desk.who, desk.numbers("draft"), desk.agreed)
    return desk.go_to("/drafts", f"Deleted {counted(len(deleted), 'draft')}.")


@router.get("/{draft_id}/schedule")
async def schedule_page(desk: Desk, draft_id: RowId) -> Response:
    return await _schedule_page(desk, draft_id)


@router.post("/{draft_id}/schedule")
async def publish(desk: Desk, draft_id: RowId) -> Response:
    desk.page_if_refused = partial(_schedule_page, desk, draft_id)
    day = desk.day("other_day" if desk.text("day") == "other" else "day")
    if day is None:
        raise Refusal("Choose a day.")
    seen = [] if desk.text("day") == "other" else desk.texts("seen")
    placements = await drafts.schedule(desk.site, desk.who, [draft_id], day, desk.agreed, seen)
    return await published(desk, placements)


@router.post("/{draft_id}/delete")
@open_to_makers
async def delete(desk: Desk, draft_id: RowId) -> Response:
    [draft] = await drafts.discard_all(desk.site, desk.who, [draft_id], agreed=None)
    return desk.go_to("/drafts", f"Deleted “{draft.board.theme}”.")


@router.get("/{draft_id}/download")
@open_to_makers
async def download_draft(desk: Desk, draft_id: RowId) -> Response:
    draft = await drafts.open_draft(desk.site, draft_id, desk.owner)
    return download(f"draft-{draft_id}.json", write_board(draft.board, draft.day, reviewed=draft.reviewed))


@router.get("/{draft_id}/play")
@open_to_makers
async def play_test(desk: Desk, draft_id: RowId) -> Response:
    return desk.play_test(await _solved_board(desk, draft_id), f"/admin/drafts/{draft_id}")


@router.post("/{draft_id}/play")
@open_to_makers
async def play_test_move(desk: Desk, draft_id: RowId, sent: PracticeRequest) -> MoveReply:
    return practice_move(await _solved_board(desk, draft_id), sent)


async def published(desk: Desk, placements: list[Placement]) -> Response:
    """The reply after publishing: the day's page for one new board, or else a page that lists them."""
    first, *others = placements
    if others or first.already_there:
        return await desk.page("published", placements=placements)
    kept = f" “{first.displaced.board.theme}” is now a draft." if first.displaced else ""
    return desk.go_to(f"/days/{first.published.day}", f"Published.{kept}")


def _days_in(text: str) -> Iterator[date]:
    for each in text.split()[:MOST_LISTED]:
        with suppress(ValueError):
            yield date.fromisoformat(each)


async def _solved_board(desk: Desk, draft_id: int) -> Board:
    return await in_worker(solved, (await drafts.open_draft(desk.site, draft_id, desk.owner)).board)


async def _list_page(desk: Desk, refusal: Refusal | None = None) -> Response:
    waiting = await drafts.all_drafts(desk.site, desk.owner)
    batches = await board_orders.batches_under_way(desk.site, desk.owner)
    return await desk.page(
        "drafts", refusal, bundles=bundled(waiting), batches=batches, ticked=desk.numbers("draft")
    )


async def _schedule_page(desk: Desk, draft_id: int, refusal: Refusal | None = None) -> Response:
    draft = await drafts.open_draft(desk.site, draft_id, desk.owner)
    if not draft.reviewed:
        return desk.go_to(f"/drafts/{draft_id}", "Confirm this board’s words before you schedule it.")
    return await desk.page(
        "schedule",
        refusal,
        draft=draft,
        choices=await calendar.days_for(desk.site, draft),
        today=site_today(desk.site),
        drafts=await drafts.all_drafts(desk.site, desk.owner),
    )
