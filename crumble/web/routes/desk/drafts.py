"""Drafts: their list, the review sheet, play-tests and scheduling."""

from fastapi import APIRouter
from pydantic import BaseModel, StrictBool
from starlette.responses import Response

from crumble.archive.board_file import write_board
from crumble.archive.json_file import MAX_FILE_BYTES
from crumble.archive.review_sheet import solution_steps
from crumble.engine.board import Difficulty
from crumble.errors import Refusal
from crumble.services.desk import drafts, making, schedule
from crumble.services.publishing import Placement
from crumble.web.game_replies import MoveReply
from crumble.web.practice import PracticeRequest, practice_move, practice_page
from crumble.web.routes.desk.appeals import tell_reach
from crumble.web.routes.desk.downloads import download
from crumble.web.routes.desk.visit import Desk, RowId

router = APIRouter(prefix="/admin/drafts", max_body_size=MAX_FILE_BYTES)


class Mark(BaseModel):
    word: str
    fits: StrictBool


class Marked(BaseModel):
    decoys: list[str]
    difficulty: Difficulty


@router.get("")
async def draft_list(desk: Desk) -> Response:
    return await _list_page(desk)


@router.post("/publish")
async def publish_ticked(desk: Desk) -> Response:
    try:
        return _published(desk, await drafts.schedule(desk.site, desk.who, desk.numbers("draft")))
    except Refusal as refusal:
        return await _list_page(desk, refusal)


@router.get("/{draft_id}")
async def review(desk: Desk, draft_id: RowId) -> Response:
    return await _review_page(desk, draft_id)


@router.post("/{draft_id}/mark")
async def mark(desk: Desk, draft_id: RowId, sent: Mark) -> Marked:
    board = (await drafts.mark_words(desk.site, desk.who, draft_id, {sent.word: sent.fits})).board
    return Marked(decoys=sorted(board.decoys), difficulty=board.difficulty)


@router.post("/{draft_id}/confirm")
async def confirm(desk: Desk, draft_id: RowId) -> Response:
    """Also saves any choice that differs from what the page last knew to be saved."""
    saved = set(desk.text("saved_decoys").split())
    chosen = {name[5:]: desk.text(name) == "fits" for name in desk.form if name.startswith("word:")}
    if changed := {word: fits for word, fits in chosen.items() if fits == (word in saved)}:
        await drafts.mark_words(desk.site, desk.who, draft_id, changed)
    reach = await drafts.confirm_sheet(desk.site, desk.who, draft_id)
    return desk.go_to(
        f"/drafts/{draft_id}/schedule", tell_reach("Your rulings", reach) if reach.boards else ""
    )


@router.get("/{draft_id}/schedule")
async def schedule_page(desk: Desk, draft_id: RowId) -> Response:
    return await _schedule_page(desk, draft_id)


@router.post("/{draft_id}/schedule")
async def publish(desk: Desk, draft_id: RowId) -> Response:
    try:
        day = desk.day("other_day" if desk.text("day") == "other" else "day")
        if day is None:
            raise Refusal("Choose a day.")
        return _published(desk, await drafts.schedule(desk.site, desk.who, [draft_id], day))
    except Refusal as refusal:
        return await _schedule_page(desk, draft_id, refusal)


@router.post("/{draft_id}/title")
async def retitle(desk: Desk, draft_id: RowId) -> Response:
    try:
        await drafts.retitle_draft(desk.site, desk.who, draft_id, desk.text("title"))
    except Refusal as refusal:
        return await _review_page(desk, draft_id, refusal)
    return desk.go_to(f"/drafts/{draft_id}", "The title is changed.")


@router.post("/{draft_id}/delete")
async def delete(desk: Desk, draft_id: RowId) -> Response:
    draft = await drafts.discard(desk.site, desk.who, draft_id)
    return desk.go_to("/drafts", f"Deleted “{draft.board.theme}”.")


@router.get("/{draft_id}/download")
async def download_draft(desk: Desk, draft_id: RowId) -> Response:
    draft = await drafts.open_draft(desk.site, draft_id)
    return download(f"draft-{draft_id}.json", write_board(draft.board, draft.day, reviewed=draft.reviewed))


@router.get("/{draft_id}/play")
async def play_test(desk: Desk, draft_id: RowId) -> Response:
    board, here = (await drafts.open_draft(desk.site, draft_id)).board, f"/admin/drafts/{draft_id}"
    return practice_page(
        desk.request, board, f"{here}/play?csrf={desk.csrf}", "desk/play_test.html", back=here
    )


@router.post("/{draft_id}/play")
async def play_test_move(desk: Desk, draft_id: RowId, sent: PracticeRequest) -> MoveReply:
    return practice_move((await drafts.open_draft(desk.site, draft_id)).board, sent)


def _published(desk: Desk, placements: list[Placement]) -> Response:
    first = min(each.published.day for each in placements)
    if len(placements) > 1:
        return desk.go_to(f"/calendar/{first:%Y-%m}", f"Published {len(placements)} boards.")
    displaced = placements[0].displaced
    kept = f" “{displaced.board.theme}” is now a draft." if displaced else ""
    return desk.go_to(f"/days/{first}", f"Published.{kept}")


async def _list_page(desk: Desk, refusal: Refusal | None = None) -> Response:
    waiting, batches = await drafts.all_drafts(desk.site), await making.batches_under_way(desk.site)
    return await desk.page("drafts", refusal, drafts=waiting, batches=batches, ticked=desk.numbers("draft"))


async def _review_page(desk: Desk, draft_id: int, refusal: Refusal | None = None) -> Response:
    draft = await drafts.open_draft(desk.site, draft_id)
    sheet = await drafts.sheet_of(desk.site, draft)
    return await desk.page("review", refusal, draft=draft, sheet=sheet, steps=solution_steps(draft.board))


async def _schedule_page(desk: Desk, draft_id: int, refusal: Refusal | None = None) -> Response:
    draft = await drafts.open_draft(desk.site, draft_id)
    if not draft.reviewed:
        return desk.go_to(f"/drafts/{draft_id}", "Confirm this board’s words before you schedule it.")
    return await desk.page(
        "schedule",
        refusal,
        draft=draft,
        choices=await schedule.days_for(desk.site, draft),
        today=schedule.site_today(desk.site),
        unreviewed=[other for other in await drafts.all_drafts(desk.site) if not other.reviewed],
    )
